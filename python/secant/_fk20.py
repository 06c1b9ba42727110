"""FK20 in any shape, and the points that it takes. All data is public. secant/fk20.h has the rules."""

from typing import Literal, TypeAlias

import numpy as np

from . import _native
from ._batch import Batch, Column, with_verdicts
from ._buffer import Span
from ._checks import Array, Bytes, Progress, byte_string, choice, constant, flag, instance, unsigned
from ._context import Context, Resource
from ._curve import Curve
from ._operand import points_of
from ._verdicts import Results, Verdict

Stage: TypeAlias = Literal[
    "xext", "xext_fft", "polynomial", "toeplitz", "toeplitz_fft", "hext_fft", "hext", "h", "h_fft"
]
_STAGES = {
    "xext": _native.FK20_XEXT,
    "xext_fft": _native.FK20_XEXT_FFT,
    "polynomial": _native.FK20_POLYNOMIAL,
    "toeplitz": _native.FK20_TOEPLITZ,
    "toeplitz_fft": _native.FK20_TOEPLITZ_FFT,
    "hext_fft": _native.FK20_HEXT_FFT,
    "hext": _native.FK20_HEXT,
    "h": _native.FK20_H,
    "h_fft": _native.FK20_H_FFT,
}


class Fk20(Resource):
    """A setup's table on a context's device, for bls12-381 or bn254. `setup` is its compressed points, joined."""

    def __init__(
        self,
        context: Context,
        curve: Curve,
        setup: Bytes,
        *,
        coefficients: int,
        cell_size: int,
        generator: int = 0,
        table_bytes: int = 0,
    ) -> None:
        given = {
            "coefficients": coefficients,
            "cell_size": cell_size,
            "generator": generator,
            "table_bytes": table_bytes,
        }
        options = {name: unsigned(name, value) for name, value in given.items()}
        _native.fk20_create(context, curve, byte_string("setup", setup), [options], self)

    def row_bytes(self, stage: Stage) -> int:
        size = np.zeros(1, np.uintp)
        _native.fk20_bytes(self, constant("stage", stage, _STAGES), size)
        return int(size[0])

    def read(self, stage: Literal["xext", "xext_fft"]) -> Array:
        code = _STAGES[choice("stage", stage, ("xext", "xext_fft"))]
        row = np.zeros(self.row_bytes(stage), np.uint8)
        _native.fk20_read(self, code, row)
        return row

    def run(
        self,
        rows: Column,
        *,
        start: Stage = "polynomial",
        end: Stage = "h_fft",
        bit_reversed: bool = False,
        block_size: int = 0,
        progress: Progress = None,
    ) -> Results[Array]:
        """Takes each row from one stage to a later one: by default, from coefficients to proofs."""
        batch = Batch(rows=rows)
        job: dict[str, object] = {
            "from": constant("start", start, _STAGES),
            "to": constant("end", end, _STAGES),
            "rows": batch.count,
            "input": batch.columns[0],
            "bit_reversed": flag("bit_reversed", bit_reversed),
            "block_size": unsigned("block_size", block_size),
        }
        batch.require_width(self.row_bytes(start))
        made = batch.output(self.row_bytes(end))
        return Results(made, with_verdicts(_native.fk20_run, batch.count, (self, [job | {"output": made}]), progress))


def _jacobian_bytes(curve: Curve) -> int:
    if not instance("curve", curve, Curve).base.montgomery:
        raise ValueError("curve: these points are in Montgomery form, so open it with montgomery_points=True")
    return 3 * curve.base.size


def g1_decompress(context: Context, curve: Curve, points: Column) -> Results[Array]:
    """To Jacobian points in Montgomery form, as blst's blst_p1. One outside the subgroup is malformed."""
    batch = Batch(points=points)
    jacobian = batch.output(_jacobian_bytes(curve))
    batch.require_width(curve.base.size)
    before = context, curve, batch.count, *batch.columns, jacobian
    return Results(jacobian, with_verdicts(_native.g1_decompress, batch.count, before))


def g1_compress(context: Context, curve: Curve, jacobian: Bytes) -> Array:
    """The reverse, which checks nothing."""
    given = points_of(context, curve, "jacobian", jacobian, _jacobian_bytes(curve))
    if isinstance(given.place, Span):
        raise TypeError("jacobian: the points must be in host memory")
    compressed = np.zeros((given.length, curve.base.size), np.uint8)
    _native.g1_compress(context, curve, given.length, given.place, compressed)
    return compressed


def pairing_check(context: Context, g1: Column, g2: Column) -> Verdict:
    """Whether the product of the pairings of at most 4096 pairs of compressed points is 1, on bls12-381."""
    batch = Batch(g1=g1, g2=g2)
    return with_verdicts(_native.pairing_check, 1, (context, batch.count, *batch.columns))[0]
