"""Jobs on data sets. Each returns a lazy Dataset, whose rows may come in any order."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import ray.data
from numpy.typing import NDArray

from .._bip352 import Scanner, Wallet
from .._bls import bls_verify
from .._checks import Path, flag, instance, unsigned
from .._context import Context
from .._kzg import BLOB_BYTES, CELLS, POINT_BYTES, Kzg
from .._signatures import ecdsa_verify, schnorr_verify
from .._transactions import transaction_senders
from .._verdicts import Verdicts
from ._cells import Decoded, Items, as_points, decode, decode_keys, encode
from ._csv import places_of
from ._files import Rows, dataset_of
from ._workers import EVERY_GPU, Workers

#: The columns that a job reads, with the usual sizes of their items; or for lists of keys, the size of one.
_Wanted: TypeAlias = dict[str, tuple[int, ...] | int]
_Step: TypeAlias = Callable[[Any, pa.Table, Sequence[Decoded]], pa.Table]


class _Actor:
    """Keeps its context, and what `prepare` makes of it, for all its batches."""

    def __init__(self, workers: Workers, wanted: _Wanted, prepare: Callable[[Context], object], step: _Step) -> None:
        self._state, self._wanted, self._step = prepare(workers._open()), wanted, step

    def __call__(self, table: pa.Table) -> pa.Table:
        places = places_of(table.column_names, list(self._wanted))
        columns = [
            decode_keys(name, table.column(place), sizes)
            if isinstance(sizes, int)
            else decode(name, table.column(place), sizes)
            for (name, sizes), place in zip(self._wanted.items(), places, strict=True)
        ]
        return self._step(self._state, table, columns)


def _run(
    rows: Rows,
    workers: Workers,
    batch_size: int,
    wanted: _Wanted,
    step: _Step,
    prepare: Callable[[Context], object] = lambda context: context,
) -> ray.data.Dataset:
    pool = ray.data.ActorPoolStrategy(size=instance("workers", workers, Workers)._count())
    size = unsigned("batch_size", batch_size, least=1)
    # A block goes to one actor, and Ray's own can hold minutes of work.
    blocks = dataset_of(rows, list(wanted)).repartition(target_num_rows_per_block=size)
    return blocks.map_batches(
        _Actor,
        fn_constructor_args=(workers, wanted, prepare, step),
        compute=pool,
        num_gpus=workers.gpus,
        num_cpus=0,
        batch_size=size,
        batch_format="pyarrow",
    )


def _extended(table: pa.Table, **columns: object) -> pa.Table:
    for name, column in columns.items():
        if name in table.column_names:
            raise ValueError(f"the rows already have a column '{name}': drop or rename it")
        table = table.append_column(name, column)
    return table


def _undecoded(columns: Sequence[Decoded]) -> NDArray[np.bool_]:
    return np.asarray(np.any([column.bad for column in columns], axis=0))


def _judge(verify: Callable[..., Verdicts], state: object, table: pa.Table, columns: Sequence[Decoded]) -> pa.Table:
    verdicts, bad = verify(state, *(column.items for column in columns)), _undecoded(columns)
    return _extended(table, valid=pa.array(verdicts.valid & ~bad), malformed=pa.array(verdicts.malformed | bad))


def _verify_ecdsa(
    context: Context, messages: Items, keys: Items, signatures: Items, *, der: bool, low_s: bool
) -> Verdicts:
    return ecdsa_verify(context, messages, as_points(keys), signatures, der=der, low_s=low_s)


def verify_ecdsa(
    rows: Rows, *, der: bool = False, low_s: bool = False, workers: Workers = EVERY_GPU, batch_size: int = 1 << 18
) -> ray.data.Dataset:
    """Reads `message`, `public key` and `signature`. Adds `valid` and `malformed`."""
    verify = partial(_verify_ecdsa, der=bool(flag("der", der)), low_s=bool(flag("low_s", low_s)))
    wanted: _Wanted = {"message": (32,), "public key": (33, 65), "signature": () if der else (64,)}
    return _run(rows, workers, batch_size, wanted, partial(_judge, verify))


def verify_schnorr(rows: Rows, *, workers: Workers = EVERY_GPU, batch_size: int = 1 << 18) -> ray.data.Dataset:
    """Reads `message`, `public key` and `signature`. Adds `valid` and `malformed`."""
    wanted: _Wanted = {"message": (32,), "public key": (32,), "signature": (64,)}
    return _run(rows, workers, batch_size, wanted, partial(_judge, schnorr_verify))


def verify_bls(
    rows: Rows, *, allow_no_keys: bool = False, workers: Workers = EVERY_GPU, batch_size: int = 1 << 16
) -> ray.data.Dataset:
    """Reads `message`, `public key`, which may be a list, and `signature`. Adds `valid` and `malformed`."""
    verify = partial(bls_verify, allow_no_keys=bool(flag("allow_no_keys", allow_no_keys)))
    wanted: _Wanted = {"message": (32,), "public key": 48, "signature": (96,)}
    return _run(rows, workers, batch_size, wanted, partial(_judge, verify))


def _recover(before_homestead: bool, context: Context, table: pa.Table, columns: Sequence[Decoded]) -> pa.Table:
    found = transaction_senders(context, columns[0].items, before_homestead=before_homestead)
    valid, malformed = found.verdicts.valid, found.verdicts.malformed
    made = {"hash": encode(found.partial.hashes, ~malformed), "address": encode(found.partial.addresses, valid)}
    return _extended(table, **made, valid=pa.array(valid), malformed=pa.array(malformed))


def senders(
    rows: Rows, *, before_homestead: bool = False, workers: Workers = EVERY_GPU, batch_size: int = 1 << 18
) -> ray.data.Dataset:
    """Reads `transaction`. Adds `hash`, `address`, `valid` and `malformed`."""
    recover = partial(_recover, bool(flag("before_homestead", before_homestead)))
    return _run(rows, workers, batch_size, {"transaction": ()}, recover)


def _scan(wallet: Wallet, scanner: Scanner, table: pa.Table, columns: Sequence[Decoded]) -> pa.Table:
    tweaks, outputs = columns
    scanner.truncate(0)
    bad = np.flatnonzero(~scanner.append(tweaks.items, outputs.items).valid | _undecoded(columns)).tolist()
    payments = scanner.scan(wallet)
    for payment in payments:
        payment.secret_offset[:] = bytes(32)

    def column(member: str, kind: pa.DataType) -> pa.Array:
        return pa.array([getattr(payment, member) for payment in payments] + [None] * len(bad), kind)

    return _extended(
        table.take(pa.array([payment.row for payment in payments] + bad, pa.int64())),
        malformed=pa.array([False] * len(payments) + [True] * len(bad), pa.bool_()),
        output=column("key", pa.binary()),
        k=column("k", pa.int64()),
        label=column("label", pa.int64()),
    )


def scan(rows: Rows, wallet: Wallet, *, workers: Workers = EVERY_GPU, batch_size: int = 1 << 18) -> ray.data.Dataset:
    """Reads `tweak` and `outputs`. Keeps a row for each payment, and adds its `output`, `k` and `label`. Keeps each bad
    row too, with `malformed` true, since it may hide a payment.

    THE SCAN SECRET GOES TO EVERY WORKER, through Ray's object store.
    """
    instance("wallet", wallet, Wallet)._members()
    return _run(rows, workers, batch_size, {"tweak": (33, 64, 65), "outputs": 32}, partial(_scan, wallet), Scanner)


def _prove(cell_proofs: bool, kzg: Kzg, table: pa.Table, columns: Sequence[Decoded]) -> pa.Table:
    blobs = columns[0].items
    commitments = kzg.commit(blobs)
    if cell_proofs:
        proofs = kzg.prove_cells(blobs, cells=False).partial.proofs
    else:
        proofs = kzg.prove_blobs(blobs, commitments.partial).partial
    valid = commitments.verdicts.valid
    made = {"commitment": encode(commitments.partial, valid), "proofs": encode(proofs, valid)}
    return _extended(table, **made, malformed=pa.array(~valid))


def prove_blobs(
    rows: Rows,
    *,
    cell_proofs: bool = True,
    setup: Path | bytes | None = None,
    workers: Workers = EVERY_GPU,
    batch_size: int = 64,
) -> ray.data.Dataset:
    """Reads `blob`. Adds `commitment`, `proofs` (128 cell proofs, or else EIP-4844's one) and `malformed`."""
    prepare = partial(Kzg, setup=setup, cell_proofs=bool(flag("cell_proofs", cell_proofs)))
    return _run(rows, workers, batch_size, {"blob": (BLOB_BYTES,)}, partial(_prove, cell_proofs), prepare)


def verify_blobs(
    rows: Rows,
    *,
    cell_proofs: bool = True,
    setup: Path | bytes | None = None,
    workers: Workers = EVERY_GPU,
    batch_size: int = 64,
) -> ray.data.Dataset:
    """Reads `blob`, `commitment` and `proofs`, as prove_blobs makes them. Adds `valid` and `malformed`."""
    verify, each = (Kzg.verify_cell_proofs, CELLS) if flag("cell_proofs", cell_proofs) else (Kzg.verify_blobs, 1)
    wanted: _Wanted = {"blob": (BLOB_BYTES,), "commitment": (POINT_BYTES,), "proofs": (each * POINT_BYTES,)}
    return _run(
        rows, workers, batch_size, wanted, partial(_judge, verify), partial(Kzg, setup=setup, cell_proofs=False)
    )
