"""Single operations of secp256k1's arithmetic, mostly for measuring a device. Every input is public."""

from typing import Literal

from . import _native
from ._batch import Batch, Column, Omissible
from ._checks import Array, Progress, choice, flag
from ._context import Context

_OPERAND_BYTES = {"field": 32, "scalar": 32, "jacobian": 96}
_BINARY = ("add", "subtract", "multiply")


def secp256k1_apply(
    context: Context,
    primitive: Literal["add", "subtract", "multiply", "square", "invert", "batch-invert", "double"],
    operands: Literal["field", "scalar", "jacobian"],
    a: Column,
    b: Column | None = None,
    *,
    montgomery: bool = False,
    progress: Progress = None,
) -> Array:
    """Elements have 32 bytes, little-endian, and a point is three of them. Points can only be added and doubled."""
    code = choice("primitive", primitive, (*_BINARY, "square", "invert", "batch-invert", "double"))
    kind, form = choice("operands", operands, _OPERAND_BYTES), flag("montgomery", montgomery)
    if (b is not None) != (primitive in _BINARY):
        raise ValueError(f"b: {primitive} takes {'two operands' if b is None else 'one operand'}")
    batch = Batch(a=a, b=Omissible(b))
    results = batch.output(_OPERAND_BYTES[operands])
    _native.secp256k1_apply(context, code, kind, form, batch.count, *batch.columns, results, progress)
    return results
