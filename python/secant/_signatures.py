"""Batches of secp256k1 signatures. Every input is public. secant/secp256k1.h has the rules."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from . import _native
from ._batch import Batch, Column, Numbers, big_endian
from ._checks import Array, Progress, choice, flag, unsigned
from ._context import Context
from ._verdicts import Results, Verdicts


class Recovered(NamedTuple):
    keys: Array
    addresses: Array  #: Ethereum's, of 20 bytes


class Samples(NamedTuple):
    messages: Array
    keys: Array
    signatures: Array


def ecdsa_verify(
    context: Context,
    messages: Column,
    keys: Column,
    signatures: Column,
    *,
    der: bool = False,
    low_s: bool = False,
    little_endian: bool = False,
    progress: Progress = None,
) -> Verdicts:
    """Messages are hashes of 32 bytes, and keys have 33 or 65. Signatures are r then s, or DER as Bitcoin Core parses
    it. `little_endian` takes r and s as libsecp256k1 keeps them in memory."""
    flags = (
        _native.LOW_S * flag("low_s", low_s)
        | _native.DER * flag("der", der)
        | _native.LITTLE_ENDIAN * flag("little_endian", little_endian)
    )
    batch = Batch(messages=messages, keys=keys, signatures=signatures)
    return batch.run(_native.ecdsa_verify, context, flags, progress=progress)


def schnorr_verify(
    context: Context, messages: Column, keys: Column, signatures: Column, *, progress: Progress = None
) -> Verdicts:
    """BIP-340. Messages have any length, keys 32 bytes and signatures 64."""
    batch = Batch(messages=messages, keys=keys, signatures=signatures)
    return batch.run(_native.schnorr_verify, context, progress=progress)


def ecdsa_recover(
    context: Context,
    messages: Column,
    signatures: Column,
    recovery_ids: Numbers,
    *,
    low_s: bool = False,
    key_size: Literal[33, 65] = 33,
    progress: Progress = None,
) -> Results[Recovered]:
    """The key that made each signature. An id is 0 to 3, 27 or 28."""
    choice("key_size", key_size, (33, 65))
    batch = Batch(messages=messages, signatures=signatures, recovery_ids=big_endian("recovery_ids", recovery_ids, 1))
    found = Recovered(batch.output(key_size), batch.output(20))
    flags = _native.LOW_S * flag("low_s", low_s)
    return Results(found, batch.run(_native.ecdsa_recover, context, flags, *found, progress=progress))


def _samples(function: Callable[..., None], context: Context, count: int, seed: int, *sizes: int) -> Samples:
    count = unsigned("count", count, 2**40)
    samples = Samples(*(np.zeros((count, size), np.uint8) for size in sizes))
    function(context, count, unsigned("seed", seed, 2**64 - 1), *samples)
    return samples


def ecdsa_samples(context: Context, count: int, seed: int = 0, *, recoverable: bool = False) -> Samples:
    """Valid signatures for tests, whose secrets anyone can derive. A recoverable one has its id as a 65th byte."""
    return _samples(_native.ecdsa_samples, context, count, seed, 32, 33, 64 + flag("recoverable", recoverable))


def schnorr_samples(context: Context, count: int, seed: int = 0) -> Samples:
    """Valid signatures for tests, whose secrets anyone can derive."""
    return _samples(_native.schnorr_samples, context, count, seed, 32, 32, 64)
