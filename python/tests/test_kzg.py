"""KZG, with PyPI's ckzg as the oracle of both our own interface and the stand-in."""

import itertools
import os
import random
import time
from collections import Counter

import ckzg as theirs
import pytest
import secant
from secant import Verdict
from secant import ckzg as ours
from support import BLS_R, be, flipped, random_blob, rows

VALID, INVALID, MALFORMED = Verdict


@pytest.fixture(scope="module")
def setups(shared):
    return {
        module: module.load_trusted_setup(str(shared / "vectors/kzg/trusted_setup.txt"), 0) for module in (ours, theirs)
    }


@pytest.fixture(scope="module")
def calls(setups):
    chance = random.Random(1)
    return good_calls(random_blob(chance), be(chance.randrange(BLS_R)), chance, setups[theirs])


def good_calls(blob, z, chance, s):
    """Good arguments for each function."""
    commitment = theirs.blob_to_kzg_commitment(blob, s)
    proof, y = theirs.compute_kzg_proof(blob, z, s)
    blob_proof = theirs.compute_blob_kzg_proof(blob, commitment, s)
    cells, proofs = theirs.compute_cells_and_kzg_proofs(blob, s)
    half, few = sorted(chance.sample(range(128), 65)), [9, 100, 9]
    return {
        "blob_to_kzg_commitment": [blob],
        "compute_kzg_proof": [blob, z],
        "compute_blob_kzg_proof": [blob, commitment],
        "verify_kzg_proof": [commitment, z, y, proof],
        "verify_blob_kzg_proof": [blob, commitment, blob_proof],
        "verify_blob_kzg_proof_batch": [blob * 2, commitment * 2, blob_proof * 2],
        "compute_cells": [blob],
        "compute_cells_and_kzg_proofs": [blob],
        "recover_cells_and_kzg_proofs": [half, [cells[i] for i in half]],
        "verify_cell_kzg_proof_batch": [[commitment] * 3, few, [cells[i] for i in few], [proofs[i] for i in few]],
    }


class Derived(bytes):
    pass


def variants(value, chance):
    yield from (None, "text", 1.5)
    if isinstance(value, bytes):
        yield from (
            bytearray(value),
            memoryview(value),
            Derived(value),
            [value],
            b"",
            value[:-1],
            value + b"\0",
            value * 2,
        )
        yield from (flipped(value), flipped(value, chance.randrange(len(value))), chance.randbytes(len(value)))
        yield from (bytes(len(value)), be(BLS_R) + value[32:], b"\xc0".ljust(len(value), b"\0"))
    elif isinstance(value, list):
        yield from (tuple(value), [], value[:-1], value + value[-1:], value[::-1])
        yield from ([*value[:-1], last] for last in variants(value[-1], chance))
    else:
        yield from (-1, True, 128, 2**64 - 1, 2**64)


def outcome(function, *arguments):
    try:
        result = function(*arguments)
    except Exception as error:
        return type(error)
    return repr(result)  # which shows the types too


@pytest.mark.parametrize("name", [name for name in dir(theirs) if not name.startswith(("_", "load"))])
def test_the_stand_in_agrees_on_random_and_bad_input(setups, calls, name):
    good, chance = calls[name], random.Random(name)
    cases = [good, good[:-1], [*good, good[0]], [value[:0] for value in good]]
    cases += [
        [*good[:i], changed, *good[i + 1 :]] for i, value in enumerate(good) for changed in variants(value, chance)
    ]
    seen = set()
    for number, case in enumerate(cases):
        mine, expected = (outcome(getattr(module, name), *case, setups[module]) for module in (ours, theirs))
        agrees = mine == expected
        assert agrees, f"case {number}: {str(mine)[:80]} and {str(expected)[:80]}"
        seen.add(expected if isinstance(expected, type) else "result")
    assert seen == {"result", ValueError, RuntimeError}
    for wrong in None, b"setup":
        assert outcome(getattr(ours, name), *good, wrong) == outcome(getattr(theirs, name), *good, wrong) is ValueError


ROOT = pow(7, (BLS_R - 1) // 4096, BLS_R)
DOMAIN = [pow(ROOT, int(f"{i:012b}"[::-1], 2), BLS_R) for i in range(4096)]


def edge(chance):
    limbs = sum(chance.choice([0, 1, 2**32 - 1, 2**32 - 2]) << 32 * i for i in range(8))
    return chance.choice([0, 1, -1, BLS_R // 2, limbs, chance.choice(DOMAIN), chance.randrange(BLS_R)]) % BLS_R


def edge_blob(chance):
    """Sparse or repeating values, or a polynomial with few terms, whose proofs are often equal or at infinity."""
    kind = chance.randrange(3)
    if kind == 0:
        terms = [
            (edge(chance), chance.choice([0, 1, 63, 64, 65, 128, 2048, 4095])) for _ in range(chance.randint(1, 3))
        ]
        values = [sum(c * pow(x, k, BLS_R) for c, k in terms) % BLS_R for x in DOMAIN]
    elif kind == 1:
        values = [edge(chance) if chance.randrange(1000) == 0 else 0 for _ in DOMAIN]
    else:
        values = itertools.islice(itertools.cycle([edge(chance) for _ in range(chance.choice([1, 2, 64, 4096]))]), 4096)
    return b"".join(map(be, values))


def test_the_stand_in_agrees_at_the_edges(setups):
    """For SECANT_TEST_SECONDS, and at least three rounds."""
    end, seen = time.monotonic() + int(os.environ.get("SECANT_TEST_SECONDS", "0")), Counter()
    for seed in itertools.takewhile(lambda seed: seed < 3 or time.monotonic() < end, itertools.count()):
        chance = random.Random(seed)
        for name, good in good_calls(edge_blob(chance), be(edge(chance)), chance, setups[theirs]).items():
            cases = [good]
            for i, value in enumerate(good):
                # Those of another type never reach the library.
                alike = [changed for changed in variants(value, chance) if type(changed) is type(value)]
                cases.append([*good[:i], chance.choice(alike), *good[i + 1 :]])
            for number, case in enumerate(cases):
                mine, expected = (outcome(getattr(module, name), *case, setups[module]) for module in (ours, theirs))
                agrees = mine == expected
                assert agrees, f"seed {seed}, {name}, case {number}"
                seen["refused" if isinstance(expected, type) else "false" if expected == "False" else "result"] += 1
    print(f"{seen.total()} calls compared: {dict(seen)}")
    assert len(seen) == 3


def test_the_stand_in_refuses_the_same_setups(shared, tmp_path):
    good, cut = str(shared / "vectors/kzg/trusted_setup.txt"), tmp_path / "cut.txt"
    cut.write_text("4096\n65\nabc\n")
    for case in [
        (good,),
        (good, -1),
        (good, 16),
        (good, 2**63),
        (good, "0"),
        (good.encode(), 0),
        (str(cut), 0),
        (str(cut) + "x", 0),
    ]:
        assert outcome(ours.load_trusted_setup, *case) == outcome(theirs.load_trusted_setup, *case), case
    assert outcome(lambda: ours.load_trusted_setup(path=good, precompute=0)) is TypeError


def test_blob_proofs(kzg, calls):
    blob, commitment, blob_proof = calls["verify_blob_kzg_proof"]
    _, z, y, proof = calls["verify_kzg_proof"]
    made = kzg.commit([blob, blob[:-1]])
    assert (rows(made.partial), list(made.verdicts)) == ([commitment, bytes(48)], [VALID, MALFORMED])
    assert rows(kzg.prove_blobs([blob], [commitment]).values) == [blob_proof]
    assert [bytes(part) for part in kzg.prove_points([blob], [int.from_bytes(z)]).values] == [proof, y]
    assert list(kzg.verify_blobs([blob] * 2, [commitment] * 2, [blob_proof, proof])) == [VALID, INVALID]
    assert list(kzg.verify_points([commitment] * 3, [z] * 3, [y, 5, BLS_R], [proof] * 3)) == [VALID, INVALID, MALFORMED]


def test_cells(kzg, calls, setups):
    blob, commitment, _ = calls["verify_blob_kzg_proof"]
    cells, proofs = theirs.compute_cells_and_kzg_proofs(blob, setups[theirs])
    assert [bytes(part) for part in kzg.prove_cells([blob]).values] == [b"".join(cells), b"".join(proofs)]
    assert list(kzg.verify_cell_proofs([blob, flipped(blob)], [commitment] * 2, [b"".join(proofs)] * 2)) == [
        VALID,
        INVALID,
    ]
    given = [commitment] * 3, [0, 1, 3], cells[:3], proofs[:3]
    assert list(kzg.verify_cells(*given)) == [VALID, VALID, INVALID]
    assert list(kzg.verify_cells(*given, group_sizes=[1, 2])) == [VALID, INVALID]
    recovered = kzg.recover({i: [b"bad", cells[i]] for i in range(127, 0, -2)}, chosen=[1], proofs=False).values
    assert (rows(recovered.cells), rows(recovered.proofs)) == ([b"".join(cells)], [])


def test_a_setup_from_a_file(context, shared, calls):
    blob, commitment, _ = calls["verify_blob_kzg_proof"]
    path = shared / "vectors/kzg/trusted_setup.txt"
    assert rows(secant.Kzg(context, path, cell_proofs=False).commit([blob]).values) == [commitment]
    with pytest.raises(ValueError, match="setup"):
        secant.Kzg(context, path.read_bytes()[:1000])


def test_fk20(context, shared):
    def stage(name):
        return (shared / f"vectors/fk20/{name}.bin").read_bytes()

    curve = secant.Curve("bls12-381", montgomery_points=True)
    setup = stage("setup")
    fk20 = secant.Fk20(context, curve, setup, coefficients=4096, cell_size=16, generator=5, table_bytes=1 << 20)
    assert rows(fk20.run([stage("polynomial")], end="toeplitz_fft").values) == [stage("toeplitz_coefficients_fft")]
    assert rows(fk20.run([stage("h")], start="h").values) == [stage("h_fft")]
    assert bytes(fk20.read("xext_fft")) == stage("xext_fft")

    one, s, g2 = setup[:48], setup[48:96], stage("setup_g2")
    assert rows(secant.g1_compress(context, curve, secant.g1_decompress(context, curve, [one, s]).values)) == [one, s]
    minus_one = bytes([one[0] ^ 0x20]) + one[1:]
    assert secant.pairing_check(context, [s, minus_one], [g2[:96], g2[96:192]]) is VALID
    assert secant.pairing_check(context, [s, one], [g2[:96], g2[96:192]]) is INVALID
