"""Arrow's columns as the columns of a batch, and back."""

import binascii
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from .._checks import Array

Items: TypeAlias = Array | list[bytes]

#: What precedes a point in X.509's SubjectPublicKeyInfo, for id-ecPublicKey on secp256k1, by the size of the whole.
_X509 = {
    23 + size: bytes.fromhex(f"30{21 + size:x}301006072a8648ce3d020106052b8104000a03{1 + size:x}00")
    for size in (33, 65)
}


class Decoded(NamedTuple):
    items: Items
    bad: NDArray[np.bool_]  #: cells that are null or not hexadecimal. Their items are empty


def _is_text(kind: pa.DataType) -> bool:
    return kind in (pa.string(), pa.large_string(), pa.string_view())


def _is_binary(kind: pa.DataType) -> bool:
    return pa.types.is_fixed_size_binary(kind) or kind in (pa.binary(), pa.large_binary(), pa.binary_view(), pa.null())


def _plain(column: pa.ChunkedArray) -> pa.Array:
    array = column.combine_chunks()
    return array.dictionary_decode() if pa.types.is_dictionary(array.type) else array


def _bytes(cell: str | bytes | None) -> bytes:
    if cell is None:
        raise ValueError
    return binascii.unhexlify(cell.strip().lower().removeprefix("0x")) if isinstance(cell, str) else cell


def _each(array: pa.Array, decode: Callable[..., bytes]) -> Decoded:
    items, bad = [b""] * len(array), np.zeros(len(array), np.bool_)
    for i, cell in enumerate(array.to_pylist()):
        try:
            items[i] = decode(cell)
        except ValueError:
            bad[i] = True
    return Decoded(items, bad)


def _matrix(array: pa.Array, sizes: tuple[int, ...]) -> Array | None:
    """The items without a Python object for each, if all have one of the sizes, and the same."""
    if array.null_count or len(array) == 0:
        return None
    binary = array.cast(pa.large_binary())
    _, offsets, data = binary.buffers()
    ends = np.frombuffer(offsets, np.int64, len(binary) + 1, 8 * binary.offset)
    lengths = np.diff(ends)
    if lengths[0] == 0 or (lengths != lengths[0]).any():
        return None
    rows = np.frombuffer(data, np.uint8)[ends[0] : ends[-1]].reshape(len(binary), -1)
    if _is_text(array.type):
        digits = rows[:, 2:] if rows.shape[1] > 2 and (rows[:, :2] == tuple(b"0x")).all() else rows
        if digits.shape[1] % 2:
            return None
        try:
            rows = np.frombuffer(binascii.unhexlify(digits.tobytes()), np.uint8).reshape(len(binary), -1)
        except ValueError:
            return None
    return rows if rows.shape[1] in sizes else None


def decode(name: str, column: pa.ChunkedArray, sizes: tuple[int, ...]) -> Decoded:
    """From binary or hexadecimal cells. `sizes` are the usual ones."""
    array = _plain(column)
    if not _is_text(array.type) and not _is_binary(array.type):
        raise TypeError(f"the column '{name}' must be binary or hexadecimal text, not {array.type}")
    matrix = _matrix(array, sizes)
    return _each(array, _bytes) if matrix is None else Decoded(matrix, np.zeros(len(array), np.bool_))


def decode_keys(name: str, column: pa.ChunkedArray, size: int) -> Decoded:
    """From lists of keys of this size, text with spaces between them, or their bytes joined."""
    array = _plain(column)
    is_list = pa.types.is_list(array.type) or pa.types.is_large_list(array.type)
    kind = array.type.value_type if is_list else array.type
    if not _is_text(kind) and not _is_binary(kind):
        raise TypeError(f"the column '{name}' must be binary, hexadecimal text or lists of those, not {array.type}")

    def join(cell: str | bytes | list[str | bytes | None] | None) -> bytes:
        if not isinstance(cell, str | list):
            return _bytes(cell)
        keys = [_bytes(key) for key in (cell.split() if isinstance(cell, str) else cell)]
        if any(len(key) != size for key in keys):
            raise ValueError
        return b"".join(keys)

    return _each(array, join)


def as_points(keys: Items) -> Items:
    """ECDSA's keys as SEC 1 has them, also from x and y alone, or from X.509."""
    if not isinstance(keys, list):
        return keys
    return [b"\4" + key if len(key) == 64 else key.removeprefix(_X509.get(len(key), b"")) for key in keys]


def encode(rows: Array, valid: NDArray[np.bool_]) -> pa.Array:
    """Binary cells, which are null for an item that is not valid."""
    return pa.array([row.tobytes() if ok else None for row, ok in zip(rows, valid, strict=True)], pa.large_binary())
