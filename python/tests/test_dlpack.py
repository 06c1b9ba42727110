"""Other libraries' arrays. To test without a GPU, an array claims to be on one, and so does a context on the CPU."""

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
def gpu():
    context = secant.Context("cpu")
    context._device = dataclasses.replace(context.device, id="cuda:0")
    return context


def test_arrays_are_read_and_written_where_they_lie(gpu, bn254):
    scalars, points = bn254.from_integers([2, 5]), np.zeros((2, 8), np.uint64)
    secant.generator_multiply_var(gpu, bn254, Tensor(scalars), out=Tensor(points))
    assert bn254.to_coordinates(secant.msm(gpu, bn254, [3, -1], Tensor(points))) == [(1, 2)]
    secant.Polynomials(gpu, bn254).multiply(Tensor(scalars), Tensor(scalars), out=Tensor(scalars))
    assert bn254.to_integers(scalars) == [4, 25]


def test_a_transform_in_place(gpu, bn254):
    values = bn254.from_integers(range(1 << 13))
    expected = secant.ntt(gpu, bn254, values)
    secant.ntt(gpu, bn254, Tensor(values), out=Tensor(values))
    assert np.array_equal(values, expected)


def test_arrays_that_cannot_be_used_are_refused(gpu, bn254):
    rows, read_only = np.zeros((4, 32), np.uint8), np.frombuffer(bytes(64), np.uint8).reshape(2, 32)
    unaligned = rows.reshape(-1)[1:65].reshape(2, 32)
    for values in rows[::2], rows.view(np.int64), rows.view(np.float32), rows.reshape(2, 64), unaligned:
        with pytest.raises((TypeError, ValueError), match="^values: "):
            secant.ntt(gpu, bn254, Tensor(values))
    for out in rows[1:3], read_only, rows[3:]:
        with pytest.raises((TypeError, ValueError), match="^out: "):
            secant.ntt(gpu, bn254, Tensor(rows[:2]), out=Tensor(out))
    with pytest.raises(TypeError, match="values: the array is on a CUDA GPU, and the context is on cpu"):
        secant.ntt(secant.Context("cpu"), bn254, Tensor(rows))


class HostTensor(Tensor):
    def __dlpack_device__(self):
        return 1, 0


class UnversionedTensor(HostTensor):
    def __dlpack__(self, stream=None):
        return self.array.__dlpack__()


@pytest.mark.parametrize("kind", [HostTensor, UnversionedTensor])
def test_an_output_in_host_memory_is_written(context, bn254, kind):
    out = np.zeros((2, 4), np.uint64)
    result = secant.ntt(context, bn254, [5, 3], out=kind(out))
    assert bn254.to_integers(out) == bn254.to_integers(result) == [8, 2]
    secant.ntt(context, bn254, kind(out), out=kind(out))
    assert bn254.to_integers(out) == [10, 6]
    assert secant.generator_multiply_var(context, bn254, [], out=kind(np.zeros((0, 64), np.uint8))).size == 0


@pytest.mark.parametrize("kind", [HostTensor, UnversionedTensor])
def test_an_output_in_host_memory_must_be_writable_and_contiguous(context, bn254, kind):
    for out in np.frombuffer(bytes(64), np.uint8).reshape(2, 32), np.zeros((4, 32), np.uint8)[::2]:
        with pytest.raises((TypeError, ValueError), match="^out: "):
            secant.ntt(context, bn254, [5, 3], out=kind(out))
        assert not out.any()
