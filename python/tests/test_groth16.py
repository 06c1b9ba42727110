import json
import os
import pickle
import threading

import numpy as np
import pytest
import secant
from py_ecc import optimized_bls12_381, optimized_bn128
from secant import Groth16Prover, Groth16Verifier, UnsatisfiedError, Verdict, _native
from support import flipped, run_python

CIRCUITS = ["bn254/multiplier2", "bn254/poseidon", "bn254/ceremony", "bls12-381/multiplier2", "bls12-381/poseidon"]


def py_ecc_accepts(key, public, proof):
    """Groth16's equation, on the parsed JSON files, with one final exponentiation."""
    ecc = {"bn128": optimized_bn128, "bls12381": optimized_bls12_381}[key["curve"]]

    def g1(point):
        return tuple(ecc.FQ(int(number)) for number in point)

    def g2(point):
        return tuple(ecc.FQ2([int(number) for number in pair]) for pair in point)

    inputs = ecc.Z1
    for value, point in zip([1, *public], key["IC"], strict=True):
        inputs = ecc.add(inputs, ecc.multiply(g1(point), int(value)))
    product = ecc.FQ12.one()
    for q, p in (
        (proof["pi_b"], ecc.neg(g1(proof["pi_a"]))),
        (key["vk_beta_2"], g1(key["vk_alpha_1"])),
        (key["vk_gamma_2"], inputs),
        (key["vk_delta_2"], g1(proof["pi_c"])),
    ):
        product *= ecc.pairing(g2(q), p, final_exponentiate=False)
    return ecc.final_exponentiate(product) == ecc.FQ12.one()


def as_json(verifier, proof):
    return json.loads(verifier.public_to_json(proof.public_values)), json.loads(verifier.proof_to_json(proof.points))


def is_valid(verifier, proof):
    return verifier.verify([proof.points], [proof.public_values]).all_valid


@pytest.fixture(scope="module")
def prover(context, circuit):
    return Groth16Prover(context, circuit / "circuit.zkey")


@pytest.fixture(scope="module")
def wtns(circuit):
    return (circuit / "witness-1.wtns").read_bytes()


@pytest.fixture
def values(wtns):
    return np.frombuffer(bytearray(wtns[-8 * 32 :]), np.uint64).reshape(8, 4)


@pytest.mark.parametrize("name", CIRCUITS)
def test_py_ecc_accepts_our_proofs_and_we_accept_those_of_others(context, shared, name):
    folder = shared / "vectors/groth16" / name
    key, public, theirs = ((folder / f"{file}.json").read_text() for file in ("verification_key", "public", "proof"))
    prover = Groth16Prover(context, folder / "circuit.zkey")
    ours = prover.prove_wtns((folder / "witness.wtns").read_bytes())
    our_public, our_proof = as_json(prover.verifier, ours)
    assert our_public == json.loads(public)
    assert py_ecc_accepts(json.loads(key), our_public, our_proof)

    assert json.loads(prover.verifier.key_to_json()) == json.loads(key)
    verifier = Groth16Verifier(context, folder / "verification_key.json")
    proofs = [ours.points, verifier.proof_from_json(theirs)]
    assert list(verifier.verify(proofs, [verifier.public_from_json(public)] * 2)) == [Verdict.VALID] * 2


def test_py_ecc_accepts_a_generated_circuits_proof_and_rejects_a_damaged_one(prover, wtns):
    verifier, key = prover.verifier, json.loads(prover.verifier.key_to_json())
    proof = prover.prove_wtns(wtns)
    assert py_ecc_accepts(key, *as_json(verifier, proof))
    damaged = proof._replace(points=proof.points[:192] + prover.prove_wtns(wtns).points[192:])  # another proof's C
    assert not py_ecc_accepts(key, *as_json(verifier, damaged))
    assert not is_valid(verifier, damaged)


def test_each_proof_of_a_batch_has_its_verdict(context, circuit, prover):
    first, second = (prover.prove_wtns((circuit / f"witness-{i}.wtns").read_bytes()) for i in (2, 3))
    too_large = prover.curve.scalar.modulus.to_bytes(32, "little") + first.public_values[32:]
    cases = [
        (*first, Verdict.VALID),
        (first.points, second.public_values, Verdict.INVALID),
        (flipped(first.points, 0), first.public_values, Verdict.MALFORMED),
        (first.points, too_large, Verdict.MALFORMED),
        (first.points[1:], first.public_values, Verdict.MALFORMED),
        (first.points, b"", Verdict.MALFORMED),
        (*second, Verdict.VALID),
    ]
    proofs, public_values, expected = zip(*cases, strict=True)
    for key in prover.verifier.key_to_json().encode(), (circuit / "circuit.zkey").read_bytes():
        assert tuple(Groth16Verifier(context, key).verify(proofs, public_values)) == expected
    assert len(prover.verifier.verify([], [])) == 0


def test_a_key_without_public_values(context, prover, wtns):
    proof, key = prover.prove_wtns(wtns), json.loads(prover.verifier.key_to_json())
    points = [(int(x), int(y)) for x, y, _ in key["IC"]]
    total = secant.msm(context, prover.curve, [1, *prover.curve.to_integers(proof.public_values)], points)
    key |= {"nPublic": 0, "IC": [[*map(str, prover.curve.to_coordinates(total)[0]), "1"]]}
    verifier = Groth16Verifier(context, json.dumps(key).encode())
    assert (verifier.public_from_json("[]"), verifier.public_to_json(b"")) == (b"", "[]")
    for none in [b""], np.zeros((1, 0), np.uint8):
        assert verifier.verify([proof.points], none).all_valid


def test_every_form_of_witness_proves_the_same(context, prover, wtns, values):
    buffer = secant.Buffer(context, 8 + values.nbytes)
    buffer.write(values, 8)
    montgomery = secant.Curve("bn254", montgomery_scalars=True).from_integers(prover.curve.to_integers(values))
    proofs = [prover.prove(witness) for witness in (values, bytes(values), np.asfortranarray(values), buffer[8:])]
    proofs += [prover.prove(montgomery, montgomery=True), prover.prove_wtns(bytearray(wtns))]
    assert {proof.public_values for proof in proofs} == {bytes(values[1 : 1 + prover.verifier.public_values])}
    assert len({proof.points for proof in proofs}) == len(proofs)
    assert prover.verifier.verify(*zip(*proofs, strict=True)).all_valid
    assert prover.time_stages(values).verification > 0


def test_an_unsatisfied_witness_has_an_error_of_its_own(prover, wtns):
    with pytest.raises(UnsatisfiedError, match="does not satisfy") as caught:
        prover.prove_wtns(flipped(wtns, -32))
    assert type(pickle.loads(pickle.dumps(caught.value))) is UnsatisfiedError
    for damaged in wtns[:-1], wtns[:-32] + b"\xff" * 32, flipped(wtns, -8 * 32), b"":
        with pytest.raises(ValueError, match="witness") as caught:
            prover.prove_wtns(damaged)
        assert caught.type is ValueError
    assert is_valid(prover.verifier, prover.prove_wtns(wtns))


@pytest.mark.parametrize("change", [0, 1])
def test_the_copy_of_a_witness_is_wiped_and_the_callers_is_not(prover, values, monkeypatch, change):
    values[7, 0] ^= change
    given, seen, prove = np.asfortranarray(values), [], _native.groth16_prove

    def watched(key, witness, *rest):
        seen.append(witness[0]["memory"]["host"])
        assert bytes(seen[0]) == bytes(values)
        prove(key, witness, *rest)

    monkeypatch.setattr(_native, "groth16_prove", watched)
    if change:
        pytest.raises(UnsatisfiedError, prover.prove, given)
    else:
        prover.prove(given)
    assert not seen[0].any() and (given == values).all()


def test_bad_arguments_are_named(context, circuit, prover, values):
    verifier, zkey = prover.verifier, (circuit / "circuit.zkey").read_bytes()
    for call, message in (
        (lambda: prover.prove([1] * 8), "witness: expected bytes"),
        (lambda: prover.prove(values.reshape(-1)), "witness: expected a row of 32 bytes"),
        (lambda: prover.prove(values[:7]), "another circuit"),
        (lambda: prover.prove(values, montgomery=True), "Montgomery"),
        (lambda: prover.prove_wtns("witness.wtns"), "wtns: expected bytes"),
        (lambda: Groth16Prover(context, zkey[:-1]), "the key"),
        (lambda: Groth16Prover(context, circuit / "missing.zkey"), "missing.zkey"),
        (lambda: Groth16Prover(context, None), "key: expected bytes"),
        (lambda: Groth16Prover(context, zkey, device_bytes=-1), "device_bytes"),
        (lambda: Groth16Verifier(None, zkey), "context"),
        (lambda: verifier.verify([bytes(256)], []), "public_values has 0 items"),
        (lambda: verifier.proof_to_json(bytes(255)), "points: expected 256 bytes"),
        (lambda: verifier.public_to_json(b"1"), "public_values: expected"),
        (lambda: verifier.proof_from_json("[]"), "the proof"),
        (lambda: verifier.public_from_json({}), "json: expected bytes"),
    ):
        with pytest.raises((TypeError, ValueError), match=message):
            call()


def test_the_native_layer_refuses_short_arrays(prover, values):
    verifier, array = prover.verifier, {"memory": {"host": values}, "count": 8}
    points, public = bytearray(256), bytearray(32 * verifier.public_values)
    for function, *arguments in (
        (_native.groth16_prove, prover, [array | {"memory": {"host": values[1:]}}], points, public, None),
        (_native.groth16_prove, prover, [array], points[1:], public, None),
        (_native.groth16_prove, prover, [array], points, public[1:], None),
        (_native.groth16_time_stages, prover, [array], np.zeros(6)),
        (_native.groth16_proof_from_json, verifier, b"", points[1:]),
        (_native.groth16_public_from_json, verifier, b"", public[1:]),
        (_native.groth16_proof_to_json, verifier, points[1:]),
        (_native.groth16_public_to_json, verifier, public[1:]),
    ):
        with pytest.raises(ValueError, match="the call needs"):
            function(*arguments)


def test_loading_and_proving_report_progress_and_can_be_cancelled(context, circuit, wtns):
    def stop(done, total):
        raise InterruptedError

    loading, proving, zkey = [], [], (circuit / "circuit.zkey").read_bytes()
    with pytest.raises(InterruptedError):
        Groth16Prover(context, zkey, progress=stop)
    prover = Groth16Prover(context, zkey, one_proof=True, progress=lambda *report: loading.append(report))
    assert (prover.wires, prover.domain_size, prover.device_bytes) == (8, 8, 0)
    with pytest.raises(InterruptedError):
        prover.prove_wtns(wtns, progress=stop)
    assert is_valid(prover.verifier, prover.prove_wtns(wtns, progress=lambda *report: proving.append(report)))
    for reports in loading, proving:
        assert reports == sorted(reports) and reports[-1][0] == reports[-1][1]


def test_threads_share_a_prover_and_its_verifier_outlives_it(circuit, wtns):
    context, proofs = secant.Context(), []
    with Groth16Prover(context, os.fspath(circuit / "circuit.zkey")) as prover:
        threads = [threading.Thread(target=lambda: proofs.append(prover.prove_wtns(wtns))) for _ in range(3)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    with pytest.raises(ValueError, match="prover: it is closed"):
        prover.prove_wtns(wtns)
    assert list(prover.verifier.verify(*zip(*proofs, strict=True))) == [Verdict.VALID] * 3
    context.close()
    with pytest.raises(ValueError, match="its context is closed"):
        prover.verifier.key_to_json()


def test_the_child_of_a_fork_cannot_use_its_parents_key(circuit):
    code = f"""
        import os, warnings, secant
        warnings.filterwarnings("ignore", ".*multi-threaded")
        prover = secant.Groth16Prover(secant.Context(), {str(circuit / "circuit.zkey")!r})
        if os.fork() == 0:
            try:
                prover.prove(bytes(256))
            except secant.DeviceError:
                print("refused", flush=True)
            os._exit(0)
        os.wait()
    """
    assert run_python(code) == ["refused"]
