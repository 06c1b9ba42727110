import json

import numpy as np
import pytest
import secant
from py_ecc import optimized_bls12_381 as ecc
from py_ecc.bls.g2_primitives import G1_to_pubkey, G2_to_signature
from secant import Verdict
from support import rows


@pytest.mark.parametrize("name", ["bn254", "bls12-381", "bls12-377"])
def test_products_are_bilinear(context, name):
    curve = secant.Curve(name, montgomery_points=True)
    g1 = secant.generator_multiply_var(context, curve, [2, -6, 1, 1])
    g2 = secant.generator_multiply_var(context, curve, [3, 1, 1, 1], group="g2")
    assert list(secant.pairing_products(context, curve, g1[:2], g2[:2])) == [Verdict.VALID]
    g1[3, 0] ^= 1
    verdicts = secant.pairing_products(context, curve, g1, g2, [2, 0, 1, 1])
    assert list(verdicts) == [Verdict.VALID, Verdict.VALID, Verdict.INVALID, Verdict.MALFORMED]
    with pytest.raises(ValueError, match="sizes: they add up to 3"):
        secant.pairing_products(context, curve, g1, g2, [2, 1])
    with pytest.raises(TypeError, match="g1: the points must be in host memory"):
        secant.pairing_products(context, curve, secant.Buffer(context, g1.nbytes), g2)


def test_the_products_of_eip_197(context, bn254, shared):
    cases = json.loads((shared / "vectors/ethereum/eip197-bn254-pairing.json").read_text())
    words = np.frombuffer(bytes.fromhex("".join(case["Input"] for case in cases)), np.uint8).reshape(-1, 6, 32)
    g1, g2 = (words[:, order, ::-1].tobytes() for order in ([0, 1], [3, 2, 5, 4]))
    verdicts = secant.pairing_products(context, bn254, g1, g2, [len(case["Input"]) // 384 for case in cases])
    assert list(verdicts) == [Verdict.VALID if int(case["Expected"]) else Verdict.INVALID for case in cases]


@pytest.mark.parametrize(
    ("group", "generator", "compress"), [("g1", ecc.G1, G1_to_pubkey), ("g2", ecc.G2, G2_to_signature)]
)
def test_compression_is_py_eccs_and_a_bad_item_fails_alone(context, group, generator, compress):
    curve, scalars = secant.Curve("bls12-381"), [0, 1, 2, 3, 99]
    points = secant.generator_multiply_var(context, curve, scalars, group=group)
    compressed = rows(secant.points_compress(context, curve, points, group=group))
    assert compressed == [compress(ecc.multiply(generator, scalar)) for scalar in scalars]
    buffer = secant.Buffer(context, points.nbytes)
    secant.points_decompress(context, curve, compressed, group=group, out=buffer).verdicts.require_valid()
    assert bytes(buffer.read()) == bytes(points)

    compressed[1], compressed[3] = compressed[1][1:], bytes(len(compressed[3]))
    results = secant.points_decompress(context, curve, compressed, group=group)
    points[[1, 3]] = 0
    assert results.verdicts.malformed.tolist() == [False, True, False, True, False]
    assert rows(results.partial) == rows(points)
