import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import secant
import secant.ray
from secant.ray import Workers
from secant.ray._groth16 import _prove
from support import flipped


def is_proof_of(verifier, row, wtns):
    public = verifier.public_from_json(row["public"])
    is_valid = verifier.verify([verifier.proof_from_json(row["proof"])], [public]).all_valid
    return is_valid and wtns[-7 * 32 :].startswith(public) and json.loads(row["proof"])["protocol"] == "groth16"


def test_a_bad_witness_fails_alone(cluster, context, circuit, tmp_path):
    good = [path.read_bytes() for path in sorted(circuit.glob("*.wtns"))]
    witnesses = [good[0], flipped(good[0], -32), good[1], None, good[1][:-1], good[2]]
    rows = tmp_path / "witnesses.parquet"
    pq.write_table(pa.table({"id": range(6), "Witness": witnesses}), rows)
    key = (circuit / "circuit.zkey").read_bytes()
    results = secant.ray.prove_groth16(rows, key, workers=Workers(device="cpu"), batch_size=2).take_all()
    results.sort(key=lambda row: row["id"])
    assert set(results[0]) == {"id", "proof", "public", "unsatisfied", "malformed", "error"}
    assert [row["id"] for row in results if row["unsatisfied"]] == [1]
    assert [row["id"] for row in results if row["malformed"]] == [3, 4]
    verifier = secant.Groth16Verifier(context, key)
    for row, wtns in zip(results, witnesses, strict=True):
        if wtns in good:
            assert row["error"] is None and is_proof_of(verifier, row, wtns)
        else:
            assert (row["proof"], row["public"]) == (None, None) and "witness" in row["error"]


def test_any_binary_column_serves_and_text_does_not(context, circuit):
    prover, wtns = secant.Groth16Prover(context, circuit / "circuit.zkey"), (circuit / "witness-1.wtns").read_bytes()
    for kind in pa.large_binary(), pa.binary(len(wtns)), pa.binary_view(), pa.dictionary(pa.int32(), pa.binary()):
        good, null = _prove(prover, pa.table({"witness": pa.array([wtns, None], kind)}), []).to_pylist()
        assert is_proof_of(prover.verifier, good, wtns) and null["malformed"]
    with pytest.raises(TypeError, match="'witness' must be binary"):
        _prove(prover, pa.table({"witness": [wtns.hex()]}), [])


def test_files_are_proved_with_a_key_that_is_loaded_once(cluster, context, circuit, tmp_path):
    key, files = tmp_path / "circuit.zkey", sorted(circuit.glob("*.wtns"))
    key.write_bytes((circuit / "circuit.zkey").read_bytes())

    class Forgetful(Workers):
        def _open(self):
            load = secant._native.groth16_prover_open
            secant._native.groth16_prover_open = lambda *arguments: (load(*arguments), key.unlink())
            return super()._open()

    results = secant.ray.prove_groth16(files, key, workers=Forgetful(1, "cpu"), batch_size=1).take_all()
    results.sort(key=lambda row: row["file"])
    assert [row["file"] for row in results] == list(map(str, files)) and not key.exists()
    verifier = secant.Groth16Verifier(context, circuit / "circuit.zkey")
    assert all(is_proof_of(verifier, row, file.read_bytes()) for row, file in zip(results, files, strict=True))
    with pytest.raises(ValueError, match="all .wtns or all Parquet"):
        secant.ray.prove_groth16([*files, "more.parquet"], key)
