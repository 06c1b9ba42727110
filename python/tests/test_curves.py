import random

import numpy as np
import pytest
import secant
from secant import Verdict
from support import times


def multiples(curve, factors):
    return [times(k % curve.scalar.modulus, (1, 2), curve.base.modulus) for k in factors]


@pytest.fixture(params=[False, True], ids=["plain", "montgomery"])
def curve(request):
    return secant.Curve("bn254", montgomery_points=request.param, montgomery_scalars=request.param)


def test_points(context, curve):
    p = curve.base.modulus
    points = secant.generator_multiply_var(context, curve, [0, 1, -7])
    assert curve.to_coordinates(points) == multiples(curve, [0, 1, -7])
    assert int.from_bytes(points[1, :32], "little") == (2**256 % p if curve.base.montgomery else 1)
    assert curve.to_coordinates(secant.points_multiply_var(context, curve, [2, 3, 4], points)) == multiples(
        curve, [0, 3, -28]
    )
    assert curve.to_coordinates(secant.points_to_affine(context, curve, [(9, 54, 3)])) == [(1, 2)]
    assert list(secant.points_validate(context, curve, [(1, 2), (1, 3)])) == [Verdict.VALID, Verdict.MALFORMED]


def test_msms_from_every_form_of_operand(context, curve):
    points, scalars = curve.from_coordinates(multiples(curve, [1, 10, 100, 1000])), curve.from_integers([1, 2, 3, 4])
    buffer, fast = secant.Buffer(context, 8 + scalars.size), secant.pinned(context, scalars.size).reshape(4, 32)
    buffer.write(scalars, 8)
    fast[:] = scalars
    resident = secant.Bases(context, curve, points, precompute_bytes=1 << 20)
    for factors in [1, 2, 3, 4], scalars, scalars.view(np.uint64), bytes(scalars), buffer[8:], fast:
        for bases in points, resident, curve.to_coordinates(points):
            assert curve.to_coordinates(secant.msm(context, curve, factors, bases)) == multiples(curve, [4321])
    for options, sums in [
        ({"sums": 2, "base_step": 2}, [21, 4300]),
        ({"sums": 2, "first_base": 1}, [210, 430]),
        ({"density": np.array([True, False, False, True]), "first_base": 0}, [41]),
    ]:
        assert curve.to_coordinates(secant.msm(context, curve, scalars, resident, **options)) == multiples(curve, sums)
    need = secant.msm_memory(context, curve, scalars, resident)
    assert 0 < need.least <= need.preferred


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.uint32, np.uint64])
def test_an_msm_takes_short_scalars_as_they_lie(context, bn254, dtype):
    scalars = np.array([0, 1, np.iinfo(dtype).max], dtype)
    points = secant.generator_multiply_var(context, bn254, [2, 3, 5])
    expected = bytes(secant.msm(context, bn254, scalars.tolist(), points))
    for bases in (points, secant.Bases(context, bn254, points)):
        assert bytes(secant.msm(context, bn254, scalars, bases, scalar_bytes=scalars.itemsize)) == expected
    with pytest.raises(ValueError, match="a row of 3 bytes"):
        secant.msm(context, bn254, scalars, points, scalar_bytes=3)
    with pytest.raises(TypeError, match="scalars"):
        secant.msm(context, bn254, scalars.astype(np.int32), points, scalar_bytes=4)


def test_an_msm_on_g2(context, bn254):
    points = secant.generator_multiply_var(context, bn254, [2, 3, 31], group="g2")
    assert bytes(secant.msm(context, bn254, [5, 7], secant.Bases(context, bn254, points[:2], group="g2"))) == bytes(
        points[2]
    )


def test_an_msm_refuses_what_would_be_silently_wrong(context, bn254):
    with pytest.raises(ValueError, match="bases: the scalars need 1, and there are 2"):
        secant.msm(context, bn254, [1], [(1, 2), (1, 2)])
    with pytest.raises(ValueError, match="point 1 of `bases` is not on the curve"):
        secant.msm(context, bn254, [1, 1], [(1, 2), (1, 3)])
    with pytest.raises(ValueError, match="bases: they are of another curve"):
        secant.msm(context, secant.Curve("pallas"), [1], secant.Bases(context, bn254, [(1, 2)]))
    with pytest.raises(ValueError, match="scalars: expected a row of 32 bytes"):
        secant.msm(context, bn254, np.arange(4, dtype=np.uint64), [(1, 2)])
    points = bn254.from_coordinates([(1, 2)])
    with pytest.raises(ValueError, match="out: it overlaps points"):
        secant.points_multiply_var(context, bn254, [2], points, out=points)


@pytest.mark.parametrize(
    "call",
    [
        lambda x, curve, points, **options: secant.msm(x, curve, [1, 1], points, **options),
        lambda x, curve, points, **options: secant.msm(x, curve, [1, 1], secant.Bases(x, curve, points, **options)),
        lambda x, curve, points, **options: secant.points_multiply_var(x, curve, [1, 1], points, **options)[1],
    ],
    ids=["msm", "resident", "multiply"],
)
def test_points_are_checked_unless_they_are_trusted(context, call):
    curve = secant.Curve("bls12-381")
    good = secant.generator_multiply_var(context, curve, [0, 5])
    assert bytes(call(context, curve, good)) == bytes(call(context, curve, good, validate=False)) == bytes(good[1])
    montgomery = secant.Curve("bls12-381", montgomery_points=True).from_coordinates(curve.to_coordinates(good))
    with pytest.raises(ValueError, match="point 1 of .* is not on the curve"):
        call(context, curve, montgomery)
    of_order_three = [(0, 0), (0, 2)]
    with pytest.raises(ValueError, match="point 1 of .* is not in the subgroup"):
        call(context, curve, of_order_three)
    assert call(context, curve, of_order_three, validate=False).size == 96


def test_the_faster_check_takes_bases_whose_other_parts_cancel(context):
    curve = secant.Curve("bls12-381")
    with pytest.raises(ValueError, match="subgroup"):
        secant.msm(context, curve, [1, 2], [(0, 2)] * 2)
    assert curve.to_coordinates(secant.msm(context, curve, [1, 2], [(0, 2)] * 2, validate="curve")) == [(0, 0)]
    for bases, problem in ([(0, 2)], "subgroup"), ([(0, 3)], "not on the curve"):
        with pytest.raises(ValueError, match=problem):
            secant.msm(context, curve, [1], bases, validate="curve")


def test_a_jacobian_point_must_be_on_the_curve(context, bn254):
    with pytest.raises(ValueError, match="point 1 of `jacobian` is not on the curve"):
        secant.points_to_affine(context, bn254, [(9, 54, 3), (9, 55, 3)])


def test_an_output_may_be_an_input_but_not_overlap_one(context, bn254):
    values, poly = bn254.from_integers([1, 2, 3]), secant.Polynomials(context, bn254)
    for call in lambda a, out: secant.ntt(context, bn254, a, out=out), lambda a, out: poly.add(a, a, out=out):
        with pytest.raises(ValueError, match="overlap"):
            call(values[:2], values[1:])
        assert bn254.to_integers(values) == [1, 2, 3]
    assert bn254.to_integers(poly.add(values, values, out=values)) == [2, 4, 6]


def test_transforms(context, curve):
    r, root = curve.scalar.modulus, secant.ntt_root(curve, 4)
    assert pow(root, 2, r) == r - 1
    values = [random.Random(i).randrange(r) for i in range(8)]

    def transform(part, shift=1, root=root):
        return [sum(v * (shift * root**k) ** j for j, v in enumerate(part)) % r for k in range(4)]

    batch = curve.from_integers(values).reshape(2, 4, 32)
    assert curve.to_integers(secant.ntt(context, curve, batch)) == transform(values[:4]) + transform(values[4:])
    shifted = secant.ntt(context, curve, values[:4], shift=3, root=r - root, output_order="bit-reversed")
    assert curve.to_integers(shifted[[0, 2, 1, 3]]) == transform(values[:4], 3, r - root)
    assert curve.to_coordinates(secant.ntt_points_var(context, curve, multiples(curve, values[:4]))) == multiples(
        curve, transform(values[:4])
    )
    with secant.Buffer(context, 256) as buffer:
        secant.ntt(context, curve, values, coset=True, out=buffer)
        assert curve.to_integers(buffer.read()) != values
        secant.ntt(context, curve, buffer, coset=True, inverse=True, out=buffer)
        assert curve.to_integers(buffer.read()) == values


def test_polynomials(context, curve):
    poly, r, a, b = secant.Polynomials(context, curve), curve.scalar.modulus, [2, 3, 5], [7, 11, 0]

    def plain(result):
        return [part if isinstance(part, int) else curve.to_integers(part) for part in result]

    results = poly.add(a, b), poly.subtract(a, b), poly.multiply(a, b), poly.scale(3, a), poly.add_scaled(a, 2, b)
    assert plain(results) == [[9, 14, 5], [r - 5, r - 8, 5], [14, 33, 0], [6, 9, 15], [16, 25, 5]]
    assert plain([poly.invert(b), poly.evaluate(a, 10)]) == [[pow(7, -1, r), pow(11, -1, r), 0], 532]
    assert plain(poly.prefix_products(a)) == [[1, 2, 6], 30]
    assert plain(poly.divide_by_linear(a, 10)) == [[53, 5, 0], 532]
    assert plain(poly.divide_by_vanishing(a, 2)) == [[5, 0, 0], [7, 3]]
    assert plain([poly.to_montgomery([1]), poly.from_montgomery([2**256])]) == [[2**256 % r], [1]]


def test_buffers(context):
    used = context.memory.used
    with secant.Buffer(context, 8) as a, secant.Buffer(context, 8) as b:
        assert context.memory.used > used
        a.write(b"abcd", 2)
        b.copy_from(a[2:6], 4)
        a.wipe()
        assert (bytes(a.read()), bytes(b.read(3, 4))) == (bytes(8), b"\0abc")
    context.release_scratch()
    context.check()
    with pytest.raises(MemoryError):
        secant.Buffer(secant.Context(memory_cap=1 << 20), 2 << 20)


def test_a_kernel_of_ones_own(context, bn254):
    kernel = """KERNEL void fill(Lane lane, GLOBAL u64* out, u64 first, u32 count) {
        if (lane_number(lane) < count) out[lane_number(lane)] = first + lane_number(lane);
    }"""
    text = secant.Source().add_curve(bn254, name="Bn").add_field(101, name="Ext", u_squared=2).emit("opencl")
    assert "Bn_fe_mul" in text and "Ext_fe_mul" in text
    buffer = secant.Buffer(context, 32)
    secant.Program(context, secant.Source().add_field(101).append(kernel)).run("fill", 3, [buffer, np.uint64(2**40), 3])
    assert buffer.read().view(np.uint64).tolist() == [2**40, 2**40 + 1, 2**40 + 2, 0]
