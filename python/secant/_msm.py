"""Multi-scalar multiplication. Its time depends on all inputs, so scalars must be public."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import Array, Progress, flag, instance, numbers, unsigned
from ._context import Context, Resource
from ._curve import Curve, Group
from ._operand import Operand, Out, Points, Scalars, output, points_of, scalars_of, short_scalars_of


def _point_flags(validate: object) -> int:
    return _native.VALIDATE if flag("validate", validate) else _native.TRUSTED_POINTS


class Bases(Resource):
    """Points that stay on a context's device. Multiples, which make MSMs faster, may take `precompute_bytes`.

    A point outside the subgroup is refused. `validate=False` checks nothing, for points that are trusted.
    """

    def __init__(
        self,
        context: Context,
        curve: Curve,
        points: Points,
        *,
        group: Group = "g1",
        precompute_bytes: int = 0,
        validate: bool = True,
        progress: Progress = None,
    ) -> None:
        self._point_bytes = instance("curve", curve, Curve).point_bytes(group)
        given = points_of(context, curve, "points", points, self._point_bytes)
        self._group, self._count, self._curve = group, given.length, curve
        options = unsigned("precompute_bytes", precompute_bytes, 2**64 - 1), _point_flags(validate)
        _native.bases_create(context, curve, curve._group(group), [given.array()], *options, progress, self)

    def __len__(self) -> int:
        return self._count


class MemoryNeed(NamedTuple):
    preferred: int
    least: int


class _Job:
    def __init__(
        self,
        context: Context,
        curve: Curve,
        scalars: Scalars,
        bases: Points | Bases,
        group: Group | None,
        sums: int,
        scalar_bytes: int | None,
    ) -> None:
        if scalar_bytes is None:
            self.scalars = scalars_of(context, curve, "scalars", scalars)
            self.flags, array = 0, self.scalars.array()
        else:
            size = unsigned("scalar_bytes", scalar_bytes, 8, least=1)
            self.scalars = short_scalars_of(context, curve, "scalars", scalars, size)
            self.flags = _native.SHORT_SCALARS
            array = {"memory": self.scalars.memory(), "count": self.scalars.length, "stride": size}
        self.sums = unsigned("sums", sums, least=1)
        self.terms, left = divmod(self.scalars.length, self.sums)
        if left:
            raise ValueError(f"sums: {self.scalars.length} scalars cannot be shared equally by {sums}")
        self.inputs = [self.scalars]
        self.members: dict[str, object] = {"scalars": array, "flags": self.flags}
        if isinstance(bases, Bases):
            theirs = bases._curve
            if (theirs.base.modulus, theirs.scalar.modulus) != (curve.base.modulus, curve.scalar.modulus):
                raise ValueError("bases: they are of another curve")
            if group not in (None, bases._group):
                raise ValueError(f"group: the bases are of {bases._group}")
            self.point_bytes, self.bases = bases._point_bytes, len(bases)
            self.members["resident"] = bases
        else:
            group = "g1" if group is None else group
            self.point_bytes = curve.point_bytes(group)
            points = points_of(context, curve, "bases", bases, self.point_bytes)
            self.inputs.append(points)
            self.bases = points.length
            self.members |= {"curve": curve, "group": curve._group(group), "bases": points.array()}

    def output(self, context: Context, curve: Curve, out: Out) -> Operand:
        sums = output(context, out, self.sums, curve.base, self.point_bytes).apart_from(*self.inputs)
        self.members["sums"] = sums.array()
        return sums


def msm(
    context: Context,
    curve: Curve,
    scalars: Scalars,
    bases: Points | Bases,
    *,
    group: Group | None = None,
    sums: int = 1,
    first_base: int | None = None,
    base_step: int = 0,
    density: Sequence[bool] | NDArray[np.bool_] | None = None,
    validate: bool | Literal["curve"] = True,
    window_bits: int = 0,
    scalar_bytes: int | None = None,
    out: Out = None,
    progress: Progress = None,
) -> Array:
    """A row for each of `sums` MSMs, which share the scalars equally. With n terms each,

        row j = the sum over i < n of scalars[j * n + i] * bases[first_base + j * base_step + i].

    Bases may be left over only if `first_base` is given. A term whose `density` is False is left out, and uses up no
    base. `group` is by default that of resident bases, or G1. With `scalar_bytes`, from 1 to 8, the scalars are plain
    unsigned integers of that size, such as an array of uint32.

    `validate` applies to bases that are not resident. True checks each for the subgroup. "curve" is much faster: it
    checks each for the curve, and only the results for the subgroup. False checks nothing, for bases that are trusted.
    """
    job = _Job(context, curve, scalars, bases, group, sums, scalar_bytes)
    flags = 0 if isinstance(validate, str) and validate == "curve" else _point_flags(validate)
    used = job.terms
    if density is not None:
        is_mask = isinstance(density, np.ndarray) and density.dtype == np.bool_
        bits = numbers("density", np.asanyarray(density).view(np.uint8) if is_mask else density, np.uint8, job.terms)
        job.members["density"] = np.packbits(bits, bitorder="little")
        used = int(np.count_nonzero(bits))
    first = 0 if first_base is None else unsigned("first_base", first_base)
    step = unsigned("base_step", base_step)
    needed = first + (job.sums - 1) * step + used
    if needed > job.bases or (needed < job.bases and first_base is None):
        raise ValueError(f"bases: the scalars need {needed}, and there are {job.bases}")
    result = job.output(context, curve, out)
    job.members |= {
        "first_base": first,
        "base_step": step,
        "flags": job.flags | (0 if isinstance(bases, Bases) else flags),
        "window_bits": unsigned("window_bits", window_bits, 22),
    }
    _native.msm(context, [job.members], progress)
    return result.result()


def msm_memory(
    context: Context,
    curve: Curve,
    scalars: Scalars,
    bases: Points | Bases,
    *,
    group: Group | None = None,
    sums: int = 1,
    scalar_bytes: int | None = None,
) -> MemoryNeed:
    """The bytes of device memory that such a call takes while it runs, beside resident bases and buffers."""
    job = _Job(context, curve, scalars, bases, group, sums, scalar_bytes)
    job.output(context, curve, None)
    need = np.zeros(2, np.uintp)
    _native.msm_memory(context, [job.members], need)
    return MemoryNeed(*need.tolist())
