"""Pairings and compressed points. All data is public. secant/pairing.h has the rules."""

import numpy as np

from . import _native
from ._batch import Batch, Column, with_verdicts
from ._buffer import Span
from ._checks import Array, Integers, Progress, instance, numbers
from ._context import Context
from ._curve import Curve, Group
from ._operand import Operand, Out, Points, output, points_of
from ._verdicts import Results, Verdicts


def _on_host(context: Context, curve: Curve, group: Group, points: Points) -> Operand:
    given = points_of(context, curve, group, points, curve.point_bytes(group))
    if isinstance(given.place, Span):
        raise TypeError(f"{group}: the points must be in host memory")
    return given


def pairing_products(
    context: Context, curve: Curve, g1: Points, g2: Points, sizes: Integers | None = None, *, progress: Progress = None
) -> Verdicts:
    """For each product of pairings, whether it is 1. Point i of `g1` goes with point i of `g2`. Product j has the next
    sizes[j] pairs; without `sizes`, one product has them all. A point outside its group makes its product malformed.
    """
    if not instance("curve", curve, Curve).has_g2:
        raise ValueError("curve: it has no pairing")
    first = _on_host(context, curve, "g1", g1)
    second = _on_host(context, curve, "g2", g2).matching(first)
    pairs = numbers("sizes", [first.length] if sizes is None else sizes, np.uintp)
    if (total := sum(pairs.tolist())) != first.length:
        raise ValueError(f"sizes: they add up to {total}, and there are {first.length} pairs")
    arguments = context, curve, len(pairs), pairs, [first.array()], [second.array()]
    return with_verdicts(_native.pairing_products, len(pairs), arguments, progress)


def points_compress(
    context: Context, curve: Curve, points: Points, *, group: Group = "g1", progress: Progress = None
) -> Array:
    """A row for each point: its x, with the flags of Zcash and Ethereum, or on bn254 of gnark. A point outside the
    subgroup is refused."""
    size = instance("curve", curve, Curve).point_bytes(group)
    given = points_of(context, curve, "points", points, size)
    compressed = np.zeros((given.length, size // 2), np.uint8)
    _native.points_compress(context, curve, curve._group(group), [given.array()], compressed, progress)
    return compressed


def points_decompress(
    context: Context,
    curve: Curve,
    compressed: Column,
    *,
    group: Group = "g1",
    out: Out = None,
    progress: Progress = None,
) -> Results[Array]:
    """An item with wrong flags, off the curve or outside the subgroup is malformed, and gives infinity."""
    size = instance("curve", curve, Curve).point_bytes(group)
    batch = Batch(compressed=compressed)
    points = output(context, out, batch.count, curve.base, size)
    arguments = context, curve, curve._group(group), [points.array()], *batch.columns
    return Results(points.result(), with_verdicts(_native.points_decompress, batch.count, arguments, progress))
