"""The columns of a batch, and the calls that take them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrow import Arrow, Slices, arrow_items, as_arrow, is_integral, refuse_nulls
from ._checks import Array, Bytes, DLPack, Integers, host_array, listed
from ._verdicts import Verdicts

#: An item for each row: a list of byte strings; or a matrix of uint8 or an Arrow array, read where it lies.
Column: TypeAlias = Sequence[Bytes] | Array | DLPack | Arrow
#: A column of public numbers, whose items may be integers too.
Numbers: TypeAlias = Column | Sequence[Bytes | int] | Integers


class Items(NamedTuple):
    """A column as the native layer takes it."""

    name: str
    items: tuple[Any, ...] | Array | Slices | None


class Omissible(NamedTuple):
    """Marks a column for which None, or a null in a row, means none."""

    column: object


def items_of(name: str, value: object) -> tuple[Any, ...] | Array | Slices:
    if (column := as_arrow(name, value)) is not None:
        return arrow_items(name, column)
    array = host_array(name, value)
    if array is None or (array.dtype == object and array.ndim == 1):
        return listed(name, value, "a list of byte strings or a matrix of uint8")
    if array.dtype != np.uint8:
        raise TypeError(f"{name}: expected an array of uint8, not of {array.dtype}")
    if array.ndim != 2:
        raise ValueError(f"{name}: expected a row for each item, not the shape {array.shape}")
    return array


def big_endian(name: str, value: object, size: int) -> object:
    """Turns a column's integers into bytes. One that does not fit gets a wrong length, and so is malformed."""
    if (column := as_arrow(name, value)) is not None:
        if not is_integral(column):
            return column
        value = (
            [b"" if item is None else item for item in column.to_pylist()] if column.null_count else column.to_numpy()
        )
    array = host_array(name, value)
    if array is not None and array.ndim != 1:
        if array.shape[1:] != (size,):
            raise ValueError(f"{name}: expected a row of {size} bytes for each item, not the shape {array.shape}")
        return array
    if array is not None and size == 1 and array.dtype == np.uint8:
        return array[:, np.newaxis]

    def encode(number: int) -> bytes:
        return number.to_bytes(size, "big") if 0 <= number < 256**size else bytes(size + 1)

    items = listed(name, value if array is None else array, "a list of integers or byte strings")
    return [encode(int(item)) if isinstance(item, int | np.integer | np.bool_) else item for item in items]


def with_verdicts(function: Callable[..., None], count: int, before: Sequence[object], *after: object) -> Verdicts:
    """Calls a function whose verdicts come between those parameters."""
    codes = np.zeros(count, np.uint8)
    function(*before, codes, *after)
    return Verdicts(codes)


class Batch:
    """Columns of one length, in the order in which a function of the C interface takes them."""

    def __init__(self, **given: object) -> None:
        self._columns: list[Items] = []
        self._nulls: dict[str, NDArray[np.intp]] = {}
        self._outputs: list[Array] = []
        first = None
        for name, value in given.items():
            is_omissible = isinstance(value, Omissible)
            if isinstance(value, Omissible):
                value = value.column
                if value is None:
                    self._columns.append(Items(name, None))
                    continue
            items = items_of(name, value)
            if first is None:
                first, self.count = name, len(items)
            if len(items) != self.count:
                raise ValueError(f"{name} has {len(items)} items, and {first} has {self.count}")
            self._columns.append(Items(name, items))
            if isinstance(items, Slices) and not is_omissible:
                self._nulls[name] = items.nulls

    @property
    def columns(self) -> list[Items]:
        """The library takes a null for an empty item, which may be valid. So only `run` allows one."""
        for name, rows in self._nulls.items():
            refuse_nulls(name, rows)
        return self._columns

    def members(self) -> dict[str, object]:
        """For a struct whose members have the names of the columns."""
        return {"count": self.count} | {column.name: column for column in self.columns}

    def require_width(self, size: int) -> None:
        """For a column that the C interface knows by another name. In a list, an item of a wrong size fails alone."""
        name, items = self._columns[0]
        if isinstance(items, np.ndarray) and len(items) and items.shape[1] != size:
            raise ValueError(f"{name}: items must have {size} bytes, not {items.shape[1]}")

    def output(self, size: int) -> Array:
        self._outputs.append(np.zeros((self.count, size), np.uint8))
        return self._outputs[-1]

    def run(self, function: Callable[..., None], owner: object, *rest: object, progress: object) -> Verdicts:
        """Calls a function of the usual form: an object, the count, the columns, the rest, verdicts and a monitor."""
        codes = np.zeros(self.count, np.uint8)
        function(owner, self.count, *self._columns, *rest, codes, progress)
        for rows in self._nulls.values():
            codes[rows] = _native.MALFORMED
            for output in self._outputs:
                output[rows] = 0
        return Verdicts(codes)
