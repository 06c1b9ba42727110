"""Proofs of a data set of witnesses."""

import os
from collections.abc import Sequence
from functools import partial

import pyarrow as pa
import ray.data

from .._checks import Bytes, Path, byte_string, unsigned
from .._groth16 import Groth16Prover
from .._native import UnsatisfiedError
from ._cells import Decoded, _is_binary
from ._csv import places_of
from ._files import Rows, dataset_of
from ._jobs import _extended, _run
from ._workers import EVERY_GPU, Workers

_ADDED = {
    "proof": pa.string(),
    "public": pa.large_string(),
    "unsatisfied": pa.bool_(),
    "malformed": pa.bool_(),
    "error": pa.string(),
}


def _witnesses(rows: Rows) -> ray.data.Dataset:
    paths = rows if isinstance(rows, Sequence) and not isinstance(rows, str) else [rows]
    names = [os.path.abspath(path) for path in paths if isinstance(path, str | os.PathLike)]
    is_wtns = [name.lower().endswith(".wtns") for name in names]
    if not any(is_wtns):
        return dataset_of(rows, ["witness"])
    if sum(is_wtns) != len(paths):
        raise ValueError("rows: expected files that are all .wtns or all Parquet")
    return ray.data.read_binary_files(names, include_paths=True).rename_columns({"bytes": "witness", "path": "file"})


def _outcome(prover: Groth16Prover, cell: pa.Scalar) -> dict[str, object]:
    if not cell.is_valid:
        return {"unsatisfied": False, "malformed": True, "error": "the witness is null"}
    try:
        proof = prover.prove_wtns(memoryview(cell.as_buffer()))  # where it lies, so that there is no copy to wipe
    except ValueError as error:
        unsatisfied = isinstance(error, UnsatisfiedError)
        return {"unsatisfied": unsatisfied, "malformed": not unsatisfied, "error": str(error)}
    texts = {
        "proof": prover.verifier.proof_to_json(proof.points),
        "public": prover.verifier.public_to_json(proof.public_values),
    }
    return {"unsatisfied": False, "malformed": False, **texts}


def _prove(prover: Groth16Prover, table: pa.Table, _: Sequence[Decoded]) -> pa.Table:
    (place,) = places_of(table.column_names, ["witness"])
    witnesses = table.column(place)
    is_coded = pa.types.is_dictionary(witnesses.type)
    if not _is_binary(witnesses.type.value_type if is_coded else witnesses.type):
        raise TypeError(f"the column 'witness' must be binary, with a .wtns file in each cell, not {witnesses.type}")
    outcomes = [_outcome(prover, cell.value if is_coded and cell.is_valid else cell) for cell in witnesses]
    added = {name: pa.array([outcome.get(name) for outcome in outcomes], kind) for name, kind in _ADDED.items()}
    return _extended(table.remove_column(place), **added)


def prove_groth16(
    rows: Rows, key: Path | Bytes, *, device_bytes: int = 0, workers: Workers = EVERY_GPU, batch_size: int = 8
) -> ray.data.Dataset:
    """Reads `witness`, the bytes of a .wtns file, and drops it; the rows may be such files too. Adds the JSON texts
    `proof` and `public`. A bad witness has neither, but `unsatisfied` or `malformed` true, and the cause in `error`.

    Each worker loads `key`, a .zkey's path or bytes, once. THE WITNESSES GO THROUGH RAY'S OBJECT STORE.
    """
    zkey = os.path.abspath(key) if isinstance(key, str | os.PathLike) else bytes(byte_string("key", key))
    prepare = partial(Groth16Prover, key=zkey, device_bytes=unsigned("device_bytes", device_bytes, 2**64 - 1))
    return _run(_witnesses(rows), workers, batch_size, {}, _prove, prepare)
