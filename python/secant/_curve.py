"""Curves, and the layout of their scalars and points."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import numpy as np

from . import _native
from ._buffer import raw_bytes
from ._checks import Array, Bytes, Path, byte_string, constant, flag, host_array, integer, listed, text
from ._context import Resource

Group: TypeAlias = Literal["g1", "g2"]


class Field:
    """Elements are little-endian, in `size` bytes. An integer stands for an element's value, whatever the form."""

    def __init__(self, modulus: bytes, montgomery: int) -> None:
        self._modulus, self._size = int.from_bytes(modulus, "little"), len(modulus)
        self._form = _native.MONTGOMERY if montgomery else _native.PLAIN
        self._factor = 256**self._size % self._modulus if montgomery else 1

    @property
    def modulus(self) -> int:
        return self._modulus

    @property
    def size(self) -> int:
        return self._size

    @property
    def montgomery(self) -> bool:
        return self._form == _native.MONTGOMERY

    def _encode(self, values: Sequence[int]) -> Array:
        encoded = (((value * self._factor) % self._modulus).to_bytes(self._size, "little") for value in values)
        return np.frombuffer(bytearray().join(encoded), np.uint8).reshape(-1, self._size)

    def _decode(self, array: object, each: int = 1) -> list[int]:
        found = host_array("array", array)
        data = bytes(byte_string("array", array) if found is None else raw_bytes("array", found).data)
        if len(data) % (each * self._size):
            raise ValueError(f"array: {len(data)} bytes are no whole number of items of {each * self._size}")
        inverse = pow(self._factor, -1, self._modulus)
        return [
            int.from_bytes(data[at : at + self._size], "little") * inverse % self._modulus
            for at in range(0, len(data), self._size)
        ]


class Curve(Resource):
    """A built-in curve, such as "bn254", or a curve file. It belongs to no context.

    The options give the form of all arrays and buffers in calls with it: gnark's have both, and blst's the first.
    """

    def __init__(self, name: Path, *, montgomery_points: bool = False, montgomery_scalars: bool = False) -> None:
        forms = flag("montgomery_points", montgomery_points), flag("montgomery_scalars", montgomery_scalars)
        _native.curve_open(self, text("name", name))
        self._name = name
        p, r, two_adicity, has_g2 = _native.curve_describe(self)
        self._base, self._scalar = Field(p, forms[0]), Field(r, forms[1])
        self.two_adicity: int = two_adicity
        self.has_g2: bool = has_g2

    def __reduce__(self) -> tuple[object, ...]:
        return _reopen, (self._name, self._base.montgomery, self._scalar.montgomery)

    @property
    def base(self) -> Field:
        """The field of coordinates."""
        return self._base

    @property
    def scalar(self) -> Field:
        return self._scalar

    def point_bytes(self, group: Group = "g1") -> int:
        """Of an affine point: x, then y. On G2 a coordinate is c0, then c1. All zeros are infinity."""
        return 2 * self._base.size * (2 if self._group(group) == _native.G2 else 1)

    def from_integers(self, values: Sequence[int]) -> Array:
        """An array of scalars. The values count modulo r."""
        return self._scalars("values", values)

    def to_integers(self, array: Bytes) -> list[int]:
        return self._scalar._decode(array)

    def from_coordinates(self, points: Sequence[Sequence[int]], group: Group = "g1") -> Array:
        """An array of points, from (x, y) or on G2 (x0, x1, y0, y1) for each."""
        return self._points("points", points, self.point_bytes(group))

    def to_coordinates(self, array: Bytes, group: Group = "g1") -> list[tuple[int, ...]]:
        each = self.point_bytes(group) // self._base.size
        values = self._base._decode(array, each)
        return [tuple(values[at : at + each]) for at in range(0, len(values), each)]

    def _group(self, group: Group) -> int:
        return constant("group", group, {"g1": _native.G1} | ({"g2": _native.G2} if self.has_g2 else {}))

    def _scalars(self, name: str, values: object) -> Array:
        items = listed(name, values, "a list of integers, bytes, an array or a Buffer")
        return self._scalar._encode([integer(f"{name}[{i}]", item) for i, item in enumerate(items)])

    def _points(self, name: str, points: object, size: int) -> Array:
        each, values = size // self._base.size, []
        for i, point in enumerate(listed(name, points, "a list of coordinates, bytes, an array or a Buffer")):
            place = f"{name}[{i}]"
            coordinates = [integer(place, value) for value in listed(place, point, "a tuple of integers")]
            if len(coordinates) != each or not all(0 <= value < self._base.modulus for value in coordinates):
                raise ValueError(f"{place}: expected {each} integers from 0 to p - 1")
            values += coordinates
        return self._base._encode(values).reshape(-1, size)


def _reopen(name: Path, points: bool, scalars: bool) -> Curve:
    return Curve(name, montgomery_points=points, montgomery_scalars=scalars)
