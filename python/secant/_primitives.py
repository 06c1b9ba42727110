"""Single operations of secp256k1's arithmetic, mostly for measuring a device. Every input is public."""

from typing import Literal

from . import _native
from ._batch import Batch, Column, Omissible
from ._checks import Array, Progress, constant, flag
from ._context import Context

_PRIMITIVES = {
    "add": _native.ADD,
    "subtract": _native.SUBTRACT,
    "multiply": _native.MULTIPLY,
    "square": _native.SQUARE,
    "invert": _native.INVERT,
    "batch-invert": _native.BATCH_INVERT,
    "double": _native.DOUBLE,
}
_OPERANDS = {"field": _native.FIELD_ELEMENTS, "scalar": _native.SCALARS, "jacobian": _native.JACOBIAN_POINTS}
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
    code = constant("primitive", primitive, _PRIMITIVES)
    kind = constant("operands", operands, _OPERANDS)
    form = _native.MONTGOMERY if flag("montgomery", montgomery) else _native.PLAIN
    if (b is not None) != (primitive in _BINARY):
        raise ValueError(f"b: {primitive} takes {'two operands' if b is None else 'one operand'}")
    batch = Batch(a=a, b=Omissible(b))
    results = batch.output(_OPERAND_BYTES[operands])
    _native.secp256k1_apply(context, code, kind, form, batch.count, *batch.columns, results, progress)
    return results
