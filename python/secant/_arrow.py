"""Arrow arrays as columns. pyarrow is imported only once such an array is given."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray


class ArrowArray(Protocol):
    def __arrow_c_array__(self, requested_schema: Any = None) -> Any: ...


class ArrowStream(Protocol):
    """Such as a column of a table."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


Arrow: TypeAlias = ArrowArray | ArrowStream


class Chunk(NamedTuple):
    """Item i is data[starts[i]:stops[i]]."""

    data: NDArray[np.uint8]
    starts: NDArray[np.int64]
    stops: NDArray[np.int64]


class Slices:
    """Items that stay in Arrow's buffers, with no Python object for each. A null is an empty one."""

    def __init__(self, chunks: list[Chunk], nulls: NDArray[np.intp]) -> None:
        self.chunks = chunks
        self.nulls = nulls  #: their rows

    def __len__(self) -> int:
        return sum(len(chunk.starts) for chunk in self.chunks)

    def __iter__(self) -> Iterator[NDArray[np.uint8]]:
        for data, starts, stops in self.chunks:
            yield from (data[start:stop] for start, stop in zip(starts, stops, strict=True))


def as_arrow(name: str, value: object) -> Any:
    """A pyarrow.ChunkedArray over the same memory, or None if the value is not Arrow's."""
    is_stream = hasattr(value, "__arrow_c_stream__")
    if not is_stream and not hasattr(value, "__arrow_c_array__"):
        return None
    try:
        import pyarrow as pa
    except ImportError as error:
        raise TypeError(f"{name}: an Arrow array needs the package pyarrow") from error
    return pa.chunked_array(value if is_stream else [pa.array(value)])


def is_integral(column: Any) -> bool:
    import pyarrow as pa

    return bool(pa.types.is_integer(column.type) or pa.types.is_boolean(column.type))


def null_rows(column: Any) -> NDArray[np.intp]:
    return np.flatnonzero(column.is_null().to_numpy(zero_copy_only=False) if column.null_count else [])


def refuse_nulls(name: str, rows: NDArray[np.intp]) -> None:
    if len(rows):
        raise ValueError(f"{name}[{rows[0]}]: it is null, and this call needs a value in every row")


def _view(array: Any, buffer: int, kind: type[np.integer[Any]]) -> NDArray[Any]:
    memory = array.buffers()[buffer] or b""
    return np.frombuffer(memory, kind, len(memory) // np.dtype(kind).itemsize)


def _bounds(name: str, array: Any) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The bytes of an array, and the place where each item begins and the last one ends. A list's items are joined."""
    import pyarrow as pa

    kind, is_a = array.type, pa.types
    places = np.arange(array.offset, array.offset + len(array) + 1, dtype=np.int64)
    if is_a.is_fixed_size_binary(kind):
        return _view(array, 1, np.uint8), places * kind.byte_width
    if is_a.is_binary(kind) or is_a.is_large_binary(kind):
        offsets = _view(array, 1, np.int32 if is_a.is_binary(kind) else np.int64)
        return _view(array, 2, np.uint8), offsets[places].astype(np.int64)
    if is_a.is_binary_view(kind):
        return _bounds(name, array.cast(pa.large_binary()))
    if is_a.is_dictionary(kind):
        return _bounds(name, array.dictionary_decode())
    if is_a.is_list(kind) or is_a.is_large_list(kind) or is_a.is_fixed_size_list(kind):
        members = array.values
        if members.null_count and array.flatten().null_count:
            raise ValueError(f"{name}: a list in it has a null")
        firsts = places * kind.list_size if is_a.is_fixed_size_list(kind) else np.asarray(array.offsets, np.int64)
        if is_a.is_uint8(members.type):
            return _view(members, 1, np.uint8), firsts + members.offset
        data, inner = _bounds(name, members)
        return data, inner[firsts]
    raise TypeError(f"{name}: expected an Arrow array of binary values or of lists of them, not of {kind}")


def arrow_items(name: str, column: Any) -> NDArray[np.uint8] | Slices:
    """One chunk of a fixed size without nulls is a matrix."""
    import pyarrow as pa

    chunks = []
    for array in filter(len, column.chunks):
        data, bounds = _bounds(name, array)
        if len(array) == len(column) and not array.null_count and pa.types.is_fixed_size_binary(array.type):
            return data[bounds[0] : bounds[-1]].reshape(len(array), array.type.byte_width)
        starts, stops, nulls = bounds[:-1], bounds[1:].copy(), null_rows(array)
        stops[nulls] = starts[nulls]
        chunks.append(Chunk(data, starts, stops))
    return Slices(chunks, null_rows(column))
