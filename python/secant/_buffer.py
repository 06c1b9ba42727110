"""Memory that stays on a device, and host memory that travels at full speed."""

import math
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._checks import Array, Bytes, DLPack, byte_string, host_array, instance, unsigned, wrong_type
from ._context import Context, Resource


class Buffer(Resource):
    """`size` bytes on a context's device, zero at first. `buffer[start:stop]` is a part of it, in bytes."""

    def __init__(self, context: Context, size: int) -> None:
        self._size = unsigned("size", size)
        _native.buffer_create(context, self._size, self)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, part: slice) -> "Span":
        if instance("part", part, slice).step is not None:
            raise ValueError("part: it cannot have a step")
        start = unsigned("part.start", part.start or 0, self._size)
        stop = self._size if part.stop is None else unsigned("part.stop", part.stop, self._size, start)
        return Span(self, start, stop - start)

    def write(self, data: Bytes | DLPack, offset: int = 0) -> None:
        """Takes bytes, or those of an array of unsigned integers."""
        array = host_array("data", data)
        view = byte_string("data", data if array is None else raw_bytes("data", array).reshape(-1))
        _native.buffer_write(self, self._fitting("data", offset, len(view)), view, len(view))

    def read(self, offset: int = 0, size: int | None = None) -> Array:
        rest = self._size - unsigned("offset", offset, self._size)
        data = np.zeros(rest if size is None else unsigned("size", size, rest), np.uint8)
        _native.buffer_read(self, int(offset), data, len(data))
        return data

    def copy_from(self, source: "Resident", offset: int = 0) -> None:
        """On the device. The two ranges must not overlap."""
        span = span_of(source)
        if span is None:
            raise wrong_type("source", "a Buffer or a part of one", source)
        _native.buffer_copy(self, self._fitting("source", offset, span.size), span.buffer, span.offset, span.size)

    def wipe(self) -> None:
        _native.buffer_wipe(self)

    def _fitting(self, name: str, offset: int, size: int) -> int:
        if unsigned("offset", offset, self._size) + size > self._size:
            raise ValueError(f"{name}: {size} bytes at offset {offset} do not fit in a buffer of {self._size}")
        return int(offset)


class Borrowed(Buffer):
    """Another library's array on a CUDA GPU, for the length of one call. Borrowing waits for the GPU's work."""

    def __init__(self, context: Context, name: str, array: Any, writable: bool) -> None:
        if not instance("context", context, Context).device.id.startswith("cuda"):
            raise TypeError(f"{name}: the array is on a CUDA GPU, and the context is on {context.device.id}")
        found = (_native.dlpack_writable if writable else _native.dlpack_readable)(array)
        if found is None:
            raise TypeError(f"{name}: expected a contiguous{', writable' * writable} array of unsigned integers")
        self._kept, self.address, self.shape, self.itemsize = found
        self._size = math.prod(self.shape) * self.itemsize
        try:
            if self._size:
                _native.buffer_wrap(context, self.address, self._size, self)
            else:
                _native.buffer_create(context, 0, self)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None


def is_on_cuda(value: Any) -> bool:
    return hasattr(value, "__dlpack_device__") and value.__dlpack_device__()[0] == 2  # kDLCUDA


def host_output(name: str, value: object) -> Array | None:
    """As host_array, but writable if its owner allows. NumPy's own view is read-only in older versions, and for a
    capsule without a version."""
    array = host_array(name, value)
    if array is None or array.flags.writeable or isinstance(value, np.ndarray):
        return array
    found = _native.dlpack_writable(value)
    if found is None:
        return array
    if array.size == 0:
        return array.copy()
    keeper, address, *_ = found
    interface = array.__array_interface__ | {"data": (address, False)}
    return np.asarray(SimpleNamespace(__array_interface__=interface, keeper=keeper))


@dataclass(frozen=True)
class Span:
    """A part of a buffer."""

    buffer: Buffer
    offset: int
    size: int


Resident: TypeAlias = Buffer | Span


def span_of(value: object) -> Span | None:
    return value[:] if isinstance(value, Buffer) else value if isinstance(value, Span) else None


def raw_bytes(name: str, array: Array) -> Array:
    """The bytes of an array of limbs: a view if it is contiguous."""
    if array.dtype.kind != "u" or not array.dtype.isnative:
        raise TypeError(f"{name}: expected an array of unsigned integers, not of {array.dtype}")
    if array.ndim == 0:
        raise ValueError(f"{name}: expected an array, not a single number")
    return np.ascontiguousarray(array).view(np.uint8)


def pinned(context: Context, size: int) -> Array:
    """`size` zero bytes of host memory that a GPU reads and writes at full speed. They stay good for as long as the
    array or a view of it lives, even if the context is closed."""
    array: Array = _native.pinned_allocate(context, unsigned("size", size, least=1), Resource())
    array.fill(0)
    return array
