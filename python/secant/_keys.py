"""Batches of work with secp256k1 secret keys, in constant time. secant/keys.h has the rules.

Secrets are never integers, which Python can neither wipe nor handle in constant time. They are read where they lie.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias, overload

import numpy as np

from . import _native
from ._batch import Batch, Column, Omissible, with_verdicts
from ._checks import Array, Bytes, Integers, Progress, byte_string, choice, flag, numbers
from ._context import Context
from ._verdicts import Results

KeySize: TypeAlias = Literal[32, 33, 65]


class Shared(NamedTuple):
    hashes: Array  #: the SHA-256 of the compressed product, as in libsecp256k1
    points: Array


class Children(NamedTuple):
    keys: Array
    chain_codes: Array


def checked_key_size(size: KeySize) -> int:
    return choice("key_size", size, (32, 33, 65))


def public_keys(
    context: Context, secrets: Column, *, key_size: KeySize = 33, reduce: bool = False, progress: Progress = None
) -> Results[Array]:
    """A secret is malformed unless it is from 1 to n - 1; with `reduce` it counts modulo n."""
    batch = Batch(secrets=secrets)
    keys, flags = batch.output(checked_key_size(key_size)), _native.REDUCE_SECRETS * flag("reduce", reduce)
    return Results(keys, batch.run(_native.public_keys, context, flags, keys, progress=progress))


@overload
def ecdsa_sign(
    context: Context,
    messages: Column,
    secrets: Column,
    *,
    aux: Column | None = None,
    recoverable: bool = False,
    der: Literal[False] = False,
    verify: bool = True,
    progress: Progress = None,
) -> Results[Array]: ...
@overload
def ecdsa_sign(
    context: Context,
    messages: Column,
    secrets: Column,
    *,
    aux: Column | None = None,
    der: Literal[True],
    verify: bool = True,
    progress: Progress = None,
) -> Results[list[bytes]]: ...
def ecdsa_sign(
    context: Context,
    messages: Column,
    secrets: Column,
    *,
    aux: Column | None = None,
    recoverable: bool = False,
    der: bool = False,
    verify: bool = True,
    progress: Progress = None,
) -> Results[Array] | Results[list[bytes]]:
    """With the nonces of RFC 6979 and low s. A recoverable signature has its id as a 65th byte. With `der`, each
    is a byte string of strict DER, without the sighash byte.

    Unless `verify` is False, each signature is verified before it is given out, since one that was miscomputed can
    reveal its key. If one fails, the call raises DeviceError.
    """
    batch = Batch(messages=messages, secrets=secrets, aux=Omissible(aux))
    if flag("der", der) & flag("recoverable", recoverable):
        raise ValueError("recoverable: a signature in DER has no recovery id")
    signatures = batch.output(_native.DER_BYTES if der else 64 + recoverable)
    sign = _native.ecdsa_sign if flag("verify", verify) else _native.ecdsa_sign_unverified
    verdicts = batch.run(sign, context, signatures, progress=progress)
    if der:
        return Results([row[: row[1] + 2] if row[0] else b"" for row in map(bytes, signatures)], verdicts)
    return Results(signatures, verdicts)


def schnorr_sign(
    context: Context,
    messages: Column,
    secrets: Column,
    *,
    aux: Column | None = None,
    verify: bool = True,
    progress: Progress = None,
) -> Results[Array]:
    """BIP-340, for messages of up to 1024 bytes. `aux` should be 32 fresh random bytes for each. `verify` is as
    in ecdsa_sign."""
    batch = Batch(messages=messages, secrets=secrets, aux=Omissible(aux))
    signatures = batch.output(64)
    sign = _native.schnorr_sign if flag("verify", verify) else _native.schnorr_sign_unverified
    return Results(signatures, batch.run(sign, context, signatures, progress=progress))


def ecdh(
    context: Context, secrets: Column, keys: Column, *, key_size: KeySize = 33, progress: Progress = None
) -> Results[Shared]:
    """Each secret times its public key. With a `key_size` of 32, the points are SEC 1's shared secrets."""
    batch = Batch(secrets=secrets, keys=keys)
    shared = Shared(batch.output(32), batch.output(checked_key_size(key_size)))
    return Results(shared, batch.run(_native.ecdh, context, *shared, progress=progress))


def _derive(
    function: Callable[..., None], context: Context, batch: Batch, indices: Integers, size: int, progress: Progress
) -> Results[Children]:
    steps = numbers("indices", indices, np.uint32, batch.count)
    children = Children(batch.output(size), batch.output(32))
    return Results(children, batch.run(function, context, steps, *children, progress=progress))


def bip32_derive_private(
    context: Context, secrets: Column, chain_codes: Column, indices: Integers, *, progress: Progress = None
) -> Results[Children]:
    """One step from each private parent to a private child. An index of 2^31 or more is hardened."""
    batch = Batch(secrets=secrets, chain_codes=chain_codes)
    return _derive(_native.bip32_derive_private, context, batch, indices, 32, progress)


def bip32_derive_public(
    context: Context,
    keys: Column,
    chain_codes: Column,
    indices: Integers,
    *,
    key_size: KeySize = 33,
    progress: Progress = None,
) -> Results[Children]:
    """One step from each public parent to a public child. A hardened index is malformed."""
    batch = Batch(keys=keys, chain_codes=chain_codes)
    return _derive(_native.bip32_derive_public, context, batch, indices, checked_key_size(key_size), progress)


def _children(
    function: Callable[..., None],
    context: Context,
    parent: memoryview,
    chain_code: Bytes,
    indices: Integers,
    size: int,
    progress: Progress,
) -> Results[Children]:
    code, steps = byte_string("chain_code", chain_code, 32), numbers("indices", indices, np.uint32)
    children = Children(*(np.zeros((len(steps), width), np.uint8) for width in (size, 32)))
    before = context, len(steps), parent, code, steps, *children
    return Results(children, with_verdicts(function, len(steps), before, progress))


def bip32_children_private(
    context: Context, secret: Bytes, chain_code: Bytes, indices: Integers, *, progress: Progress = None
) -> Results[Children]:
    """Many children of one private parent, such as those of range(1000)."""
    parent = byte_string("secret", secret, 32)
    return _children(_native.bip32_children_private, context, parent, chain_code, indices, 32, progress)


def bip32_children_public(
    context: Context,
    key: Bytes,
    chain_code: Bytes,
    indices: Integers,
    *,
    key_size: KeySize = 33,
    progress: Progress = None,
) -> Results[Children]:
    """Many children of one public parent. A hardened index is malformed."""
    parent, size = byte_string("key", key, 33, 65), checked_key_size(key_size)
    return _children(_native.bip32_children_public, context, parent, chain_code, indices, size, progress)
