"""Device arrays, without a device: the array claims to be on a CUDA card, and a context on the CPU claims that card."""

import dataclasses

import numpy as np
import pytest
import secant


class Tensor:
    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return 2, 0


@pytest.fixture(scope="module")
def card():
    context = secant.Context("cpu")
    context._device = dataclasses.replace(context.device, id="cuda:0")
    return context


def test_arrays_are_read_and_written_where_they_lie(card, bn254):
    scalars, points = bn254.from_integers([2, 5]), np.zeros((2, 8), np.uint64)
    secant.generator_multiply_var(card, bn254, Tensor(scalars), out=Tensor(points))
    assert bn254.to_coordinates(secant.msm(card, bn254, [3, -1], Tensor(points))) == [(1, 2)]
    secant.Polynomials(card, bn254).multiply(Tensor(scalars), Tensor(scalars), out=Tensor(scalars))
    assert bn254.to_integers(scalars) == [4, 25]


def test_a_transform_in_place(card, bn254):
    values = bn254.from_integers(range(1 << 13))
    expected = secant.ntt(card, bn254, values)
    secant.ntt(card, bn254, Tensor(values), out=Tensor(values))
    assert np.array_equal(values, expected)


def test_arrays_that_cannot_be_used_are_refused(card, bn254):
    rows, read_only = np.zeros((4, 32), np.uint8), np.frombuffer(bytes(64), np.uint8).reshape(2, 32)
    unaligned = rows.reshape(-1)[1:65].reshape(2, 32)
    for values in rows[::2], rows.view(np.int64), rows.view(np.float32), rows.reshape(2, 64), unaligned:
        with pytest.raises((TypeError, ValueError), match="^values: "):
            secant.ntt(card, bn254, Tensor(values))
    for out in rows[1:3], read_only, rows[3:]:
        with pytest.raises((TypeError, ValueError), match="^out: "):
            secant.ntt(card, bn254, Tensor(rows[:2]), out=Tensor(out))
    with pytest.raises(TypeError, match="values: the array is on a CUDA card, and the context is on cpu"):
        secant.ntt(secant.Context("cpu"), bn254, Tensor(rows))
