"""Arrays over a curve's scalar field."""

from collections.abc import Callable

import numpy as np

from . import _native
from ._checks import Array, instance, unsigned
from ._context import Context
from ._curve import Curve
from ._operand import Operand, Out, Scalar, Scalars, output, scalar_of, scalars_of


class Polynomials:
    """Operations on arrays of scalars, element by element or as polynomials whose constant term comes first.

    `out` may be an input. No branch or address depends on an element of an array or a buffer; Python's integers have
    no such promise.
    """

    def __init__(self, context: Context, curve: Curve) -> None:
        self._context, self._curve = instance("context", context, Context), instance("curve", curve, Curve)
        self._form = curve.scalar._form

    def add(self, a: Scalars, b: Scalars, *, out: Out = None) -> Array:
        x, y = self._pair(a, b)
        return self._map(_native.poly_add, [x, y], out, x.length, x.memory(), y.memory())

    def subtract(self, a: Scalars, b: Scalars, *, out: Out = None) -> Array:
        x, y = self._pair(a, b)
        return self._map(_native.poly_subtract, [x, y], out, x.length, x.memory(), y.memory())

    def multiply(self, a: Scalars, b: Scalars, *, out: Out = None) -> Array:
        """a[i] * b[i]"""
        x, y = self._pair(a, b)
        return self._map(_native.poly_multiply, [x, y], out, self._form, x.length, x.memory(), y.memory())

    def scale(self, factor: Scalar, a: Scalars, *, out: Out = None) -> Array:
        x, k = self._array(a), scalar_of(self._curve, "factor", factor)
        return self._map(_native.poly_scale, [x], out, self._form, x.length, k, x.memory())

    def add_scaled(self, a: Scalars, factor: Scalar, b: Scalars, *, out: Out = None) -> Array:
        """a[i] + factor * b[i]"""
        (x, y), k = self._pair(a, b), scalar_of(self._curve, "factor", factor)
        return self._map(_native.poly_add_scaled, [x, y], out, self._form, x.length, x.memory(), k, y.memory())

    def invert(self, a: Scalars, *, out: Out = None) -> Array:
        """0 stays 0."""
        x = self._array(a)
        return self._map(_native.poly_invert, [x], out, self._form, x.length, x.memory())

    def to_montgomery(self, a: Scalars, *, out: Out = None) -> Array:
        x = self._array(a)
        return self._map(_native.poly_to_montgomery, [x], out, x.length, x.memory())

    def from_montgomery(self, a: Scalars, *, out: Out = None) -> Array:
        x = self._array(a)
        return self._map(_native.poly_from_montgomery, [x], out, x.length, x.memory())

    def prefix_products(self, a: Scalars, *, out: Out = None) -> tuple[Array, int]:
        """a[0] * ... * a[i - 1] for each i, and the product of all."""
        x, total = self._array(a), self._element()
        result = self._map(_native.poly_prefix_products, [x], out, self._form, x.length, x.memory(), last=total)
        return result, self._curve.to_integers(total)[0]

    def evaluate(self, a: Scalars, z: Scalar) -> int:
        x, point, value = self._array(a), scalar_of(self._curve, "z", z), self._element()
        _native.poly_evaluate(self._context, self._curve, self._form, x.length, x.memory(), point, value)
        return self._curve.to_integers(value)[0]

    def divide_by_linear(self, a: Scalars, z: Scalar, *, out: Out = None) -> tuple[Array, int]:
        """The quotient by X - z, whose last element is 0, and a(z)."""
        x, point, value = self._array(a), scalar_of(self._curve, "z", z), self._element()
        result = self._map(_native.poly_divide_by_linear, [x], out, self._form, x.length, x.memory(), point, last=value)
        return result, self._curve.to_integers(value)[0]

    def divide_by_vanishing(self, a: Scalars, n: int, *, out: Out = None, remainder: Out = None) -> tuple[Array, Array]:
        """The quotient by X^n - 1, whose last n elements are 0, and the remainder, which has n."""
        x, field, n = self._array(a), self._curve.scalar, unsigned("n", n, 2**30, 1)
        rest = output(self._context, remainder, n, field, field.size, "remainder").apart_from(x)
        result = output(self._context, out, x.length, field, field.size).same_or_apart(x).apart_from(rest)
        memories = result.memory(), rest.memory()
        _native.poly_divide_by_vanishing(self._context, self._curve, x.length, x.memory(), n, *memories)
        return result.result(), rest.result()

    def _array(self, a: Scalars) -> Operand:
        return scalars_of(self._context, self._curve, "a", a)

    def _pair(self, a: Scalars, b: Scalars) -> tuple[Operand, Operand]:
        first = self._array(a)
        return first, scalars_of(self._context, self._curve, "b", b).matching(first)

    def _element(self) -> Array:
        return np.zeros(self._curve.scalar.size, np.uint8)

    def _map(
        self, function: Callable[..., None], arrays: list[Operand], out: Out, *inputs: object, last: Array | None = None
    ) -> Array:
        field = self._curve.scalar
        result = output(self._context, out, arrays[0].length, field, field.size).same_or_apart(*arrays)
        function(self._context, self._curve, *inputs, result.memory(), *([] if last is None else [last]))
        return result.result()
