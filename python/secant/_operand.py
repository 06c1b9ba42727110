"""Arrays of scalars and points, on the host or on a device."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._buffer import Borrowed, Buffer, Resident, Span, host_output, is_on_cuda, raw_bytes, span_of
from ._checks import Array, Bytes, DLPack, byte_string, host_array, instance, integer, wrong_type
from ._context import Context
from ._curve import Curve, Field

Stored: TypeAlias = Bytes | NDArray[np.unsignedinteger[Any]] | DLPack | Resident
Scalars: TypeAlias = Stored | Sequence[int]
Points: TypeAlias = Stored | Sequence[Sequence[int]]
Scalar: TypeAlias = int | Bytes
Out: TypeAlias = bytearray | NDArray[np.unsignedinteger[Any]] | DLPack | Resident | None


class Operand(NamedTuple):
    name: str
    place: Array | Span  #: an array has a row for each item
    length: int
    field: Field

    def memory(self) -> dict[str, object]:
        if isinstance(self.place, Span):
            return {"buffer": self.place.buffer, "offset": self.place.offset}
        return {"host": self.place}

    def array(self) -> dict[str, object]:
        return {"memory": self.memory(), "count": self.length, "form": self.field._form}

    def result(self) -> Array:
        """What a call returns for its output: no rows if that is on the device."""
        return np.zeros((0, 0), np.uint8) if isinstance(self.place, Span) else self.place

    def matching(self, other: "Operand") -> "Operand":
        if self.length != other.length:
            raise ValueError(f"{self.name} has {self.length} items, and {other.name} has {other.length}")
        return self

    def apart_from(self, *others: "Operand") -> "Operand":
        for other in others:
            a, b = self.place, other.place
            if isinstance(a, Span) and isinstance(b, Span):
                (mine, start), (theirs, other_start) = _origin(a), _origin(b)
                shared = mine is theirs and max(start, other_start) < min(start + a.size, other_start + b.size)
            else:
                shared = not isinstance(a, Span) and not isinstance(b, Span) and np.may_share_memory(a, b)
            if shared:
                raise ValueError(f"{self.name}: it overlaps {other.name}")
        return self

    def same_or_apart(self, *inputs: "Operand") -> "Operand":
        """The library sees no overlap between two borrowed arrays, so an output in place takes its input's buffer."""
        result = self
        if isinstance(self.place, Span) and isinstance(self.place.buffer, Borrowed):
            for given in inputs:
                if isinstance(given.place, Span) and _origin(given.place) == _origin(self.place):
                    result = self._replace(place=given.place)
                else:
                    self.apart_from(given)
        return result


def _origin(span: Span) -> tuple[Buffer | None, int]:
    return (None, span.buffer.address) if isinstance(span.buffer, Borrowed) else (span.buffer, span.offset)


def _check_rows(name: str, shape: Sequence[int], itemsize: int, size: int) -> None:
    # One row of numbers could be values or limbs.
    if len(shape) < 2 or shape[-1] * itemsize != size:
        raise ValueError(
            f"{name}: expected a row of {size} bytes for each item, not {tuple(shape)} of uint{8 * itemsize}"
        )


def _borrowed(context: Context, name: str, value: object, size: int, writable: bool = False) -> object:
    if not is_on_cuda(value):
        return value
    buffer = Borrowed(context, name, value, writable)
    _check_rows(name, buffer.shape, buffer.itemsize, size)
    return buffer


def _operand(name: str, value: object, field: Field, size: int, encode: Callable[[], Array]) -> Operand:
    def count_of(total: int) -> int:
        if total % size:
            raise ValueError(f"{name}: {total} bytes are no whole number of items of {size}")
        return total // size

    if span := span_of(value):
        if span.offset % 8:
            raise ValueError(f"{name}: its offset in the buffer is no multiple of 8")
        return Operand(name, span, count_of(span.size), field)
    if isinstance(value, bytes | bytearray | memoryview):
        view = byte_string(name, value)
        rows = np.frombuffer(view, np.uint8).reshape(count_of(len(view)), size)
    elif (array := host_array(name, value)) is not None:
        rows = raw_bytes(name, array)
        _check_rows(name, array.shape, array.itemsize, size)
        rows = rows.reshape(-1, size)
    else:
        rows = encode()
    return Operand(name, rows, len(rows), field)


def scalars_of(context: Context, curve: Curve, name: str, value: object) -> Operand:
    field = instance("curve", curve, Curve).scalar
    return _operand(
        name, _borrowed(context, name, value, field.size), field, field.size, lambda: curve._scalars(name, value)
    )


def short_scalars_of(context: Context, curve: Curve, name: str, value: object, size: int) -> Operand:
    """Unsigned integers of `size` bytes. One row of numbers of that size is a row of scalars."""

    def refuse() -> Array:
        raise wrong_type(name, "an array or a Buffer", value)

    value = _borrowed(context, name, value, size)
    if (array := host_array(name, value)) is not None and array.ndim == 1 and array.itemsize == size:
        value = array.reshape(-1, 1)
    return _operand(name, value, instance("curve", curve, Curve).scalar, size, refuse)


def points_of(context: Context, curve: Curve, name: str, value: object, size: int) -> Operand:
    return _operand(
        name, _borrowed(context, name, value, size), curve.base, size, lambda: curve._points(name, value, size)
    )


def scalar_of(curve: Curve, name: str, value: object) -> Array | memoryview:
    field = instance("curve", curve, Curve).scalar
    if isinstance(value, int | np.integer):
        return field._encode([integer(name, value)])
    return byte_string(name, value, field.size)


def output(context: Context, out: object, length: int, field: Field, size: int, name: str = "out") -> Operand:
    """Memory for `length` items: the caller's, or a new array."""
    if out is None:
        return Operand(name, np.zeros((length, size), np.uint8), length, field)

    def refuse() -> Array:
        raise wrong_type(name, "an array or a Buffer", out)

    out = _borrowed(context, name, out, size, writable=True)
    given = out if span_of(out) else host_output(name, out)
    if isinstance(given, np.ndarray) and not given.flags.c_contiguous:
        raise ValueError(f"{name}: it must be contiguous")
    result = _operand(name, out if given is None else given, field, size, refuse)
    if not isinstance(result.place, Span) and not result.place.flags.writeable:
        raise ValueError(f"{name}: it is read-only")
    if result.length != length:
        raise ValueError(f"{name}: expected {length} items, not {result.length}")
    return result
