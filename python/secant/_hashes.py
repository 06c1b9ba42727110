"""Batches of hashes, in time that depends on lengths alone."""

import hashlib
from typing import Literal, TypeAlias

import numpy as np

from . import _native
from ._batch import Batch, Column
from ._checks import Array, Bytes, Progress, byte_string, choice, constant, instance, unsigned
from ._context import Context

HashFunction: TypeAlias = Literal["sha256", "hash256", "sha512", "ripemd160", "hash160", "keccak256"]
_FUNCTIONS = {
    "sha256": _native.SHA256,
    "hash256": _native.HASH256,
    "sha512": _native.SHA512,
    "ripemd160": _native.RIPEMD160,
    "hash160": _native.HASH160,
    "keccak256": _native.KECCAK256,
}
_DIGEST_BYTES = {"sha256": 32, "hash256": 32, "sha512": 64, "ripemd160": 20, "hash160": 20, "keccak256": 32}


def hash_all(context: Context, function: HashFunction, messages: Column, *, progress: Progress = None) -> Array:
    code, batch = constant("function", function, _FUNCTIONS), Batch(messages=messages)
    digests = batch.output(_DIGEST_BYTES[function])
    _native.hash(context, code, batch.count, *batch.columns, digests, progress)
    return digests


def hmac(
    context: Context,
    function: Literal["sha256", "sha512"],
    keys: Column,
    messages: Column,
    *,
    progress: Progress = None,
) -> Array:
    choice("function", function, ("sha256", "sha512"))
    code, batch = constant("function", function, _FUNCTIONS), Batch(keys=keys, messages=messages)
    digests = batch.output(_DIGEST_BYTES[function])
    _native.hmac(context, code, batch.count, *batch.columns, digests, progress)
    return digests


def tagged_hash(context: Context, tag: Bytes, messages: Column, *, progress: Progress = None) -> Array:
    """BIP-340's. `tag` is the tag itself, such as b"TapTweak"."""
    batch = Batch(messages=messages)
    digests = batch.output(32)
    tag_hash = hashlib.sha256(byte_string("tag", tag)).digest()
    _native.tagged_hash(context, tag_hash, batch.count, *batch.columns, digests, progress)
    return digests


class Sha256Streams:
    """`count` hashes in progress, for one thread at a time. They hold up to 63 bytes of each message until `reset`."""

    def __init__(self, context: Context, count: int) -> None:
        self._context = instance("context", context, Context)
        self._states = np.zeros((unsigned("count", count, 2**40), _native.SHA256_STREAM_BYTES), np.uint8)

    def update(self, parts: Column, *, progress: Progress = None) -> None:
        """Appends part i to stream i. A call that raises has changed nothing."""
        batch = Batch(streams=self._states, parts=parts)
        states = self._states.copy()
        try:
            _native.sha256_update(self._context, batch.count, states, batch.columns[1], progress)
            self._states[:] = states
        finally:
            states.fill(0)

    def digests(self) -> Array:
        """Of what each stream has taken so far."""
        digests = np.zeros((len(self._states), 32), np.uint8)
        _native.sha256_finish(self._context, len(digests), self._states, digests)
        return digests

    def reset(self) -> None:
        self._states.fill(0)
