"""Number-theoretic transforms over a curve's scalar field."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import numpy as np

from . import _native
from ._checks import Array, Progress, constant, flag, instance, unsigned
from ._context import Context
from ._curve import Curve
from ._operand import Operand, Out, Points, Scalar, Scalars, output, points_of, scalar_of, scalars_of

Order: TypeAlias = Literal["natural", "bit-reversed"]
_ORDERS = {"natural": _native.NATURAL, "bit-reversed": _native.BIT_REVERSED}


def ntt_root(curve: Curve, size: int) -> int:
    """The standard root of that order."""
    root = np.zeros(instance("curve", curve, Curve).scalar.size, np.uint8)
    _native.ntt_root(curve, unsigned("size", size), curve.scalar._form, root)
    return curve.to_integers(root)[0]


def _size(given: Operand, value: object, size: int | None) -> int:
    shape: Sequence[int] = getattr(value, "shape", ())
    if size is None and len(shape) > 2:
        size = shape[-2]
    name, size = (given.name, given.length) if size is None else ("size", unsigned("size", size))
    if size.bit_count() != 1:
        raise ValueError(f"{name}: a transform's size must be a power of two, not {size}")
    if given.length % size:
        raise ValueError(f"size: {given.length} items are no whole number of arrays of {size}")
    return size


def _options(
    curve: Curve, inverse: bool, coset: bool, root: Scalar | None, shift: Scalar | None, orders: tuple[Order, Order]
) -> list[dict[str, object]]:
    options: dict[str, object] = {"inverse": flag("inverse", inverse), "coset": flag("coset", coset)}
    for name, order in zip(("input_order", "output_order"), orders, strict=True):
        options[name] = constant(name, order, _ORDERS)
    for name, scalar in ("root", root), ("shift", shift):
        options[name] = None if scalar is None else scalar_of(curve, name, scalar)
    return [options | {"form": curve.scalar._form}]


def ntt(
    context: Context,
    curve: Curve,
    values: Scalars,
    *,
    size: int | None = None,
    inverse: bool = False,
    coset: bool = False,
    root: Scalar | None = None,
    shift: Scalar | None = None,
    input_order: Order = "natural",
    output_order: Order = "natural",
    out: Out = None,
    progress: Progress = None,
) -> Array:
    """out[k] = the sum of values[j] * (shift * root^k)^j, for each array of `size` scalars.

    By default there is one array; values of the shape (arrays, size, limbs) are a batch. `out` may be `values`.
    """
    given = scalars_of(context, curve, "values", values)
    size = _size(given, values, size)
    result = output(context, out, given.length, curve.scalar, curve.scalar.size).same_or_apart(given)
    options = _options(curve, inverse, coset, root, shift, (input_order, output_order))
    _native.ntt(context, curve, size, given.length // size, given.memory(), result.memory(), options, progress)
    return result.result()


def ntt_points_var(
    context: Context,
    curve: Curve,
    points: Points,
    *,
    size: int | None = None,
    inverse: bool = False,
    coset: bool = False,
    root: Scalar | None = None,
    shift: Scalar | None = None,
    input_order: Order = "natural",
    output_order: Order = "natural",
    out: Out = None,
    progress: Progress = None,
) -> Array:
    """The same over G1, in time that depends on the points. They are validated first."""
    given = points_of(context, curve, "points", points, instance("curve", curve, Curve).point_bytes())
    size = _size(given, points, size)
    result = output(context, out, given.length, curve.base, curve.point_bytes()).same_or_apart(given)
    options = _options(curve, inverse, coset, root, shift, (input_order, output_order))
    _native.ntt_points_var(context, curve, size, [given.array()], [result.array()], options, progress)
    return result.result()
