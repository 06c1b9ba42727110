"""Checks of single arguments. An error begins with the argument's name, and quotes no bytes, which may be secret."""

import operator
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeVar

import numpy as np

# NumPy would import this in the first call, under a lock that another thread's fork would leave held in the child.
from numpy.ma import MaskedArray
from numpy.typing import NDArray

from ._arrow import Arrow, as_arrow, is_integral, null_rows, refuse_nulls


class DLPack(Protocol):
    """An array of another library, such as PyTorch."""

    def __dlpack_device__(self) -> tuple[int, int]: ...


Array: TypeAlias = NDArray[np.uint8]
Bytes: TypeAlias = bytes | bytearray | memoryview | Array
Integers: TypeAlias = Sequence[int] | NDArray[np.integer[Any]] | Arrow
Path: TypeAlias = str | os.PathLike[str]
#: Called with the work done and the total. An exception that it raises cancels the call.
Progress: TypeAlias = Callable[[int, int], object] | None

T = TypeVar("T")
_DLPACK_HOST = (1, 3, 11)  # kDLCPU, and the pinned memory of CUDA and ROCm


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name}: expected {wanted}, not {type(value).__name__}")


def instance(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__name__}", value)
    return value


def flag(name: str, value: object) -> int:
    if not isinstance(value, bool | np.bool_):
        raise wrong_type(name, "True or False", value)
    return int(value)


def integer(name: str, value: object) -> int:
    if not isinstance(value, int | np.integer):
        raise wrong_type(name, "an integer", value)
    return operator.index(value)


def unsigned(name: str, value: SupportsIndex, most: int = 2**63 - 1, least: int = 0) -> int:
    number = integer(name, value)
    if not least <= number <= most:
        raise ValueError(f"{name}: it must be from {least} to {most}")
    return number


def choice(name: str, value: object, choices: Collection[T]) -> T:
    for candidate in choices:
        if isinstance(value, type(candidate)) and value == candidate:
            return candidate
    raise ValueError(f"{name}: it must be one of {', '.join(map(repr, choices))}")


def constant(name: str, value: object, constants: Mapping[str, int]) -> int:
    """The value of the C interface's enum that a word stands for."""
    return constants[choice(name, value, constants)]


def text(name: str, value: object) -> bytes:
    """As a C string."""
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a string", value)
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise ValueError(f"{name}: it has a null character")
    return encoded + b"\0"


def listed(name: str, value: object, wanted: str) -> tuple[Any, ...]:
    """The items of a list, as they are now."""
    is_list = isinstance(value, Sequence) or (isinstance(value, np.ndarray) and value.ndim == 1)
    if not is_list or isinstance(value, str | bytes | bytearray | memoryview):
        raise wrong_type(name, wanted, value)
    return tuple(value)  # type: ignore[arg-type]


def refuse_mask(name: str, value: object) -> None:
    """A copy or a view would have the values that the mask hides."""
    if isinstance(value, MaskedArray):
        raise wrong_type(name, "an array without a mask", value)


def numbers(name: str, value: object, kind: type[np.unsignedinteger[Any]], count: int | None = None) -> NDArray[Any]:
    """A copy, which no other thread can change once the library has checked it."""
    refuse_mask(name, value)
    most = int(np.iinfo(kind).max)
    if (column := as_arrow(name, value)) is not None and is_integral(column):
        refuse_nulls(name, null_rows(column))
        value = column.to_numpy()
    if isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype.kind in "iu" and value.size:
        unsigned(name, value.min(), most)
        unsigned(name, value.max(), most)
        result = value.astype(kind)
    else:
        items = listed(name, value, "a list of integers")
        result = np.array([unsigned(f"{name}[{i}]", item, most) for i, item in enumerate(items)], kind)
    if count is not None and len(result) != count:
        raise ValueError(f"{name}: expected {count} items, not {len(result)}")
    return result


def host_array(name: str, value: Any) -> NDArray[Any] | None:
    """A view of a NumPy or DLPack array, or None if the value is neither."""
    refuse_mask(name, value)
    if isinstance(value, np.ndarray):
        return np.asarray(value).view()
    if not hasattr(value, "__dlpack_device__"):
        return None
    if value.__dlpack_device__()[0] not in _DLPACK_HOST:
        raise TypeError(f"{name}: the array is on a device, and must be in host memory")
    try:
        return np.from_dlpack(value)
    except (BufferError, RuntimeError, TypeError) as error:
        raise TypeError(f"{name}: {error}") from error


def byte_string(name: str, value: object, *sizes: int) -> memoryview:
    """A view, without a copy. If there are `sizes`, it must have one of them."""
    refuse_mask(name, value)
    if not isinstance(value, bytes | bytearray | memoryview | np.ndarray):
        raise wrong_type(name, "bytes", value)
    if isinstance(value, np.ndarray) and value.dtype != np.uint8:
        raise TypeError(f"{name}: expected an array of uint8, not of {value.dtype}")
    view = memoryview(value.data if isinstance(value, np.ndarray) else value)
    if view.ndim != 1 or view.itemsize != 1 or not view.c_contiguous:
        raise ValueError(f"{name}: expected one row of contiguous bytes")
    if sizes and len(view) not in sizes:
        raise ValueError(f"{name}: expected {' or '.join(map(str, sizes))} bytes, not {len(view)}")
    return view
