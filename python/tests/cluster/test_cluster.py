import os
import random
import signal
import time

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import ray
import secant
import secant.ray
from secant.ray import Workers
from support import be, compressed, flipped, random_blob, rows, silent_payment, times

ONE = Workers(1, "cpu")


def doomed(folder, function):
    """A worker for each GPU. Each notes its node, and one is killed in its second call of a native function."""

    class Doomed(Workers):
        def _open(self):
            name = f"{ray.get_runtime_context().get_node_id()}.{os.getpid()}"
            (folder / f"{name}.started").touch()
            while len(list(folder.glob("*.started"))) < 2:  # or the first could do all the work
                time.sleep(0.05)
            original, calls = getattr(secant._native, function), []

            def die(done, total):
                try:
                    (folder / "killed").touch(exist_ok=False)
                except FileExistsError:
                    return
                os.kill(os.getpid(), signal.SIGKILL)

            def counted(*arguments):
                calls.append(None)
                (folder / f"{name}.worked").touch()
                original(*arguments[:-1], die if len(calls) == 2 else None)

            setattr(secant._native, function, counted)
            return super()._open()

    return Doomed(device="cpu")


def assert_both_nodes_worked_and_one_worker_was_killed(folder):
    nodes = {path.name.split(".")[0] for path in folder.glob("*.worked")}
    assert ((folder / "killed").exists(), len(nodes)) == (True, 2)


def test_verification_of_parquet_is_unchanged_by_a_killed_worker(cluster, context, tmp_path):
    messages, keys, signatures = map(rows, secant.ecdsa_samples(context, 4000))
    invalid, malformed = set(range(5, 4000, 97)), {0, 1234, 3999}
    for i in invalid:
        messages[i] = flipped(messages[i])
    keys[0], keys[1234], signatures[3999] = None, b"short", bytes(64)
    table = pa.table({"id": range(4000), "Message": messages, "public_key": keys, "signature": signatures})
    (tmp_path / "data").mkdir()
    for part in range(8):
        pq.write_table(table.slice(500 * part, 500), tmp_path / f"data/{part}.parquet")
    results = secant.ray.verify_ecdsa(tmp_path / "data", workers=doomed(tmp_path, "ecdsa_verify"), batch_size=250)
    found = sorted((row["id"], row["valid"], row["malformed"]) for row in results.take_all())
    assert found == [(i, i not in invalid | malformed, i in malformed) for i in range(4000)]
    assert_both_nodes_worked_and_one_worker_was_killed(tmp_path)


def test_a_sharded_sum_is_unchanged_by_a_killed_worker(cluster, context, tmp_path):
    curve, chance = secant.Curve("bn254", montgomery_points=True, montgomery_scalars=True), random.Random(2)
    r = curve.scalar.modulus
    logarithms = [chance.randrange(r) for _ in range(5001)]
    points = secant.generator_multiply_var(context, curve, logarithms)
    with secant.ray.ShardedBases(curve, points, workers=doomed(tmp_path, "msm")) as bases:
        for _ in range(3):
            scalars = [chance.randrange(r) for _ in logarithms]
            total = sum(a * b for a, b in zip(scalars, logarithms, strict=True)) % r
            assert curve.to_coordinates(bases.msm(scalars)) == [times(total, (1, 2), curve.base.modulus)]
        with pytest.raises(ValueError, match="scalars has 1 items"):
            bases.msm([1])
    assert_both_nodes_worked_and_one_worker_was_killed(tmp_path)
    with pytest.raises(ValueError, match="closed"):
        bases.msm(scalars)


def test_a_bad_base_is_named(cluster, bn254):
    with pytest.raises(ValueError, match="shard that begins at point 1: .*point 1 of"):
        secant.ray.ShardedBases(bn254, [(1, 2), (1, 2), (1, 3)], workers=Workers(device="cpu"))


def test_a_missing_device_ends_the_job(cluster, shared):
    with pytest.raises(Exception, match="cpu:9"):
        secant.ray.verify_schnorr(shared / "samples/bitcoin-866342-schnorr.csv", workers=Workers(1, "cpu:9")).take_all()


def test_an_undecodable_message_is_not_an_empty_one(cluster, context, tmp_path):
    key, signature = be(times(5)[0]).hex(), bytes(secant.schnorr_sign(context, [b""], [be(5)]).values).hex()
    path = tmp_path / "rows.csv"
    path.write_text("message,public key,signature\n" + "".join(f"{m},{key},{signature}\n" for m in ("", "zz", "00")))
    found = sorted(
        (r["row"], r["valid"], r["malformed"]) for r in secant.ray.verify_schnorr(path, workers=ONE).take_all()
    )
    assert found == [(1, True, False), (2, False, True), (3, False, False)]


def test_a_scan_reports_payments_and_bad_rows_and_logs_no_secret(cluster, tmp_path):
    secret = random.Random(3).getrandbits(255)
    wallet = secant.Wallet(be(secret), compressed(times(5678)), labels=[3])
    (tweak, plain, _), (other, labelled, _) = (
        silent_payment(secret, 5678, 11),
        silent_payment(secret, 5678, 12, label=3),
    )
    files = {
        "a.csv": [(other, [plain]), (tweak, [be(1), plain])],
        "b.csv": [(tweak, [b"cut"]), (other, [labelled]), (tweak, [])],
    }
    for name, table in files.items():
        lines = [f"{point.hex()},{' '.join(key.hex() for key in keys)}\n" for point, keys in table]
        (tmp_path / name).write_text("tweak,outputs\n" + "".join(lines))
    results = secant.ray.scan([tmp_path / name for name in files], wallet, workers=ONE, batch_size=2).take_all()
    found = sorted((r["file"][-5:], r["row"], r["malformed"], r["output"], r["k"], r["label"]) for r in results)
    assert found == [
        ("a.csv", 2, False, plain, 0, None),
        ("b.csv", 1, True, None, None, None),
        ("b.csv", 2, False, labelled, 0, 3),
    ]
    logs = b"".join(path.read_bytes() for path in cluster.folder.glob("session_latest/logs/**/*") if path.is_file())
    assert b"MapBatches" in logs
    assert not any(form in logs for form in (be(secret), be(secret).hex().encode(), repr(be(secret))[2:20].encode()))


@pytest.mark.parametrize("cell_proofs", [True, False])
def test_blobs(cluster, kzg, cell_proofs):
    blob = random_blob(random.Random(4))
    blobs = ray.data.from_arrow(pa.table({"blob": [blob, b"short"]}))
    good, bad = sorted(
        secant.ray.prove_blobs(blobs, cell_proofs=cell_proofs, workers=ONE).take_all(), key=lambda row: row["malformed"]
    )
    commitments = kzg.commit([blob]).values
    proofs = kzg.prove_cells([blob]).values.proofs if cell_proofs else kzg.prove_blobs([blob], commitments).values
    assert good == {"blob": blob, "commitment": bytes(commitments), "proofs": bytes(proofs), "malformed": False}
    assert bad == {"blob": b"short", "commitment": None, "proofs": None, "malformed": True}
    table = pa.Table.from_pylist([good, good | {"blob": flipped(blob)}, bad]).drop_columns("malformed")
    results = secant.ray.verify_blobs(ray.data.from_arrow(table), cell_proofs=cell_proofs, workers=ONE).take_all()
    assert {r["blob"]: (r["valid"], r["malformed"]) for r in results} == {
        blob: (True, False),
        flipped(blob): (False, False),
        b"short": (False, True),
    }
