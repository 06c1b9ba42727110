"""Stands in for the `ckzg` module of c-kzg-4844 2.1.8: `from secant import ckzg`.

As there, a wrong type, count or length is a ValueError, and a malformed value a RuntimeError.
"""

import functools
import os
from collections.abc import Callable
from typing import ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._kzg import BLOB_BYTES, CELL_BYTES, CELLS, POINT_BYTES, SCALAR_BYTES

_P = ParamSpec("_P")
_T = TypeVar("_T")


class TrustedSetup:
    """Opaque. Equal ones share their memory, and the one that was loaded last stays until another is."""


def _counted(function: Callable[_P, _T]) -> Callable[_P, _T]:
    @functools.wraps(function)
    def checked(*arguments: _P.args, **named: _P.kwargs) -> _T:
        if not named and len(arguments) != function.__code__.co_argcount:
            raise ValueError(f"expected {function.__code__.co_argcount} arguments, not {len(arguments)}")
        return function(*arguments, **named)

    return checked


def _setup(s: object) -> TrustedSetup:
    if not isinstance(s, TrustedSetup):
        raise ValueError("s: expected a setup from load_trusted_setup")
    return s


def _count(name: str, value: object, size: int) -> int:
    if not isinstance(value, bytes) or bytes.__len__(value) % size:
        raise ValueError(f"{name}: expected bytes, {size} for each item")
    return bytes.__len__(value) // size


def _one(name: str, value: object, size: int) -> bytes:
    if not isinstance(value, bytes) or bytes.__len__(value) != size:
        raise ValueError(f"{name}: expected {size} bytes")
    return value


def _list(name: str, value: object, count: int | None = None) -> list[object]:
    if not isinstance(value, list):
        raise ValueError(f"{name}: expected a list")
    items = list(value)
    if count not in (None, len(items)):
        raise ValueError(f"{name}: expected {count} items, not {len(items)}")
    return items


def _joined(name: str, value: object, size: int, count: int) -> bytes:
    return b"".join(_one(f"{name}[{i}]", item, size) for i, item in enumerate(_list(name, value, count)))


def _uint64(name: str, value: object) -> int:
    if not isinstance(value, int) or not 0 <= value < 2**64:
        raise ValueError(f"{name}: expected an integer from 0 to 2^64 - 1")
    return int(value)


def _indices(value: object) -> NDArray[np.uint64]:
    return np.array([_uint64("cell_indices", index) for index in _list("cell_indices", value)], np.uint64)


def _split(joined: bytearray) -> list[bytes]:
    whole, size = bytes(joined), len(joined) // CELLS
    return [whole[at : at + size] for at in range(0, len(whole), size)]


def _verify(function: Callable[..., None], *arguments: object) -> bool:
    ok = bytearray(1)
    function(ok, *arguments)
    return ok[0] == 1


def _cells_and_proofs(function: Callable[..., None], *arguments: object) -> tuple[list[bytes], list[bytes]]:
    cells, proofs = bytearray(CELLS * CELL_BYTES), bytearray(CELLS * POINT_BYTES)
    function(cells, proofs, *arguments)
    return _split(cells), _split(proofs)


@_counted
def load_trusted_setup(path: str, precompute: int, /) -> TrustedSetup:
    if not isinstance(path, str) or "\0" in path:
        raise ValueError("path: expected a string without null characters")
    if not isinstance(precompute, int) or not -(2**63) <= precompute < 2**63:
        raise ValueError("precompute: expected an integer of 64 bits")
    if not 0 <= precompute <= 15:
        raise RuntimeError("precompute: it must be from 0 to 15")
    setup = TrustedSetup()
    _native.ckzg_load(setup, os.fsencode(path), int(precompute))
    return setup


def trusted_setup_device(s: TrustedSetup, /) -> str:
    """Not in c-kzg: the device that it is on now, such as "cuda:0"."""
    return _native.ckzg_device(_setup(s))


def release_last_trusted_setup() -> None:
    """Not in c-kzg: lets the setup that was loaded last go too, once it is collected."""
    _native.ckzg_release_last_setup()


@_counted
def blob_to_kzg_commitment(blob: bytes, s: TrustedSetup, /) -> bytes:
    commitment = bytearray(POINT_BYTES)
    _native.ckzg_blob_to_kzg_commitment(commitment, _one("blob", blob, BLOB_BYTES), _setup(s))
    return bytes(commitment)


@_counted
def compute_kzg_proof(blob: bytes, z: bytes, s: TrustedSetup, /) -> tuple[bytes, bytes]:
    proof, y = bytearray(POINT_BYTES), bytearray(SCALAR_BYTES)
    _native.ckzg_compute_kzg_proof(proof, y, _one("blob", blob, BLOB_BYTES), _one("z", z, SCALAR_BYTES), _setup(s))
    return bytes(proof), bytes(y)


@_counted
def compute_blob_kzg_proof(blob: bytes, commitment: bytes, s: TrustedSetup, /) -> bytes:
    proof = bytearray(POINT_BYTES)
    given = _one("blob", blob, BLOB_BYTES), _one("commitment", commitment, POINT_BYTES)
    _native.ckzg_compute_blob_kzg_proof(proof, *given, _setup(s))
    return bytes(proof)


@_counted
def verify_kzg_proof(commitment: bytes, z: bytes, y: bytes, proof: bytes, s: TrustedSetup, /) -> bool:
    given = _one("commitment", commitment, POINT_BYTES), _one("z", z, SCALAR_BYTES), _one("y", y, SCALAR_BYTES)
    return _verify(_native.ckzg_verify_kzg_proof, *given, _one("proof", proof, POINT_BYTES), _setup(s))


@_counted
def verify_blob_kzg_proof(blob: bytes, commitment: bytes, proof: bytes, s: TrustedSetup, /) -> bool:
    given = _one("blob", blob, BLOB_BYTES), _one("commitment", commitment, POINT_BYTES)
    return verify_blob_kzg_proof_batch(*given, _one("proof", proof, POINT_BYTES), s)


@_counted
def verify_blob_kzg_proof_batch(blobs: bytes, commitments: bytes, proofs: bytes, s: TrustedSetup, /) -> bool:
    count = _count("blobs", blobs, BLOB_BYTES)
    points = _one("commitments", commitments, count * POINT_BYTES), _one("proofs", proofs, count * POINT_BYTES)
    return _verify(_native.ckzg_verify_blob_kzg_proof_batch, blobs, *points, count, _setup(s))


@_counted
def compute_cells(blob: bytes, s: TrustedSetup, /) -> list[bytes]:
    cells = bytearray(CELLS * CELL_BYTES)
    _native.ckzg_compute_cells_and_kzg_proofs(cells, None, _one("blob", blob, BLOB_BYTES), _setup(s))
    return _split(cells)


@_counted
def compute_cells_and_kzg_proofs(blob: bytes, s: TrustedSetup, /) -> tuple[list[bytes], list[bytes]]:
    return _cells_and_proofs(_native.ckzg_compute_cells_and_kzg_proofs, _one("blob", blob, BLOB_BYTES), _setup(s))


@_counted
def recover_cells_and_kzg_proofs(
    cell_indices: list[int], cells: list[bytes], s: TrustedSetup, /
) -> tuple[list[bytes], list[bytes]]:
    indices = _indices(cell_indices)
    given = indices, _joined("cells", cells, CELL_BYTES, len(indices)), len(indices)
    return _cells_and_proofs(_native.ckzg_recover_cells_and_kzg_proofs, *given, _setup(s))


@_counted
def verify_cell_kzg_proof_batch(
    commitments: list[bytes], cell_indices: list[int], cells: list[bytes], proofs: list[bytes], s: TrustedSetup, /
) -> bool:
    indices = _indices(cell_indices)
    count = len(indices)
    return _verify(
        _native.ckzg_verify_cell_kzg_proof_batch,
        _joined("commitments", commitments, POINT_BYTES, count),
        indices,
        _joined("cells", cells, CELL_BYTES, count),
        _joined("proofs", proofs, POINT_BYTES, count),
        count,
        _setup(s),
    )
