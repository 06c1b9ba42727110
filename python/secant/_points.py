"""Batches of operations on single points. Their time depends on all inputs, so scalars must be public."""

from . import _native
from ._batch import with_verdicts
from ._checks import Array, Progress, flag, instance
from ._context import Context
from ._curve import Curve, Group
from ._operand import Out, Points, Scalars, output, points_of, scalars_of
from ._verdicts import Verdicts


def points_validate(
    context: Context, curve: Curve, points: Points, *, group: Group = "g1", progress: Progress = None
) -> Verdicts:
    """Valid: infinity, or a point of the subgroup. Invalid: another point of the curve. Malformed: no point of it."""
    given = points_of(context, curve, "points", points, instance("curve", curve, Curve).point_bytes(group))
    return with_verdicts(
        _native.points_validate, given.length, (context, curve, curve._group(group), [given.array()]), progress
    )


def generator_multiply_var(
    context: Context, curve: Curve, scalars: Scalars, *, group: Group = "g1", out: Out = None, progress: Progress = None
) -> Array:
    """Each scalar times the group's generator."""
    factors = scalars_of(context, curve, "scalars", scalars)
    products = output(context, out, factors.length, curve.base, curve.point_bytes(group)).apart_from(factors)
    _native.generator_multiply_var(context, curve, curve._group(group), [factors.array()], [products.array()], progress)
    return products.result()


def points_multiply_var(
    context: Context,
    curve: Curve,
    scalars: Scalars,
    points: Points,
    *,
    group: Group = "g1",
    validate: bool = True,
    out: Out = None,
    progress: Progress = None,
) -> Array:
    """Each scalar times its point. One outside the subgroup is refused, unless `validate` is False."""
    factors = scalars_of(context, curve, "scalars", scalars)
    size = curve.point_bytes(group)
    given = points_of(context, curve, "points", points, size).matching(factors)
    products = output(context, out, factors.length, curve.base, size).apart_from(factors, given)
    arrays = [factors.array()], [given.array()], [products.array()]
    multiply = _native.points_multiply_var if flag("validate", validate) else _native.points_multiply_unchecked_var
    multiply(context, curve, curve._group(group), *arrays, progress)
    return products.result()


def points_to_affine(
    context: Context, curve: Curve, jacobian: Points, *, group: Group = "g1", out: Out = None, progress: Progress = None
) -> Array:
    """From X, Y and Z, which stand for (X / Z^2, Y / Z^3). Infinity has Z = 0. A point off the curve is refused."""
    size = instance("curve", curve, Curve).point_bytes(group)
    given = points_of(context, curve, "jacobian", jacobian, size // 2 * 3)
    affine = output(context, out, given.length, curve.base, size).apart_from(given)
    _native.points_to_affine(context, curve, curve._group(group), [given.array()], [affine.array()], progress)
    return affine.result()
