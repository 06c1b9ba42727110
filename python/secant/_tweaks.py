"""Batches of tweaks of secp256k1 keys, in constant time. secant/keys.h has the rules."""

from . import _native
from ._batch import Batch, Column, Omissible
from ._checks import Array, Progress, flag
from ._context import Context
from ._keys import KeySize, checked_key_size
from ._verdicts import Results


def tweak_public_keys(
    context: Context,
    keys: Column,
    tweaks: Column,
    *,
    x_only: bool = False,
    key_size: KeySize = 33,
    progress: Progress = None,
) -> Results[Array]:
    """key + tweak * G. With `x_only`, a key with an odd y is negated first. Keys have 32 bytes (x only), 33 or 65."""
    batch = Batch(keys=keys, tweaks=tweaks)
    tweaked, flags = batch.output(checked_key_size(key_size)), _native.X_ONLY * flag("x_only", x_only)
    return Results(tweaked, batch.run(_native.tweak_public_keys, context, flags, tweaked, progress=progress))


def tweak_secret_keys(
    context: Context, secrets: Column, tweaks: Column, *, x_only: bool = False, progress: Progress = None
) -> Results[Array]:
    """The secrets of the keys that tweak_public_keys gives. To spend a silent payment, tweak the spend secret by the
    payment's `secret_offset`."""
    batch = Batch(secrets=secrets, tweaks=tweaks)
    tweaked, flags = batch.output(32), _native.X_ONLY * flag("x_only", x_only)
    return Results(tweaked, batch.run(_native.tweak_secret_keys, context, flags, tweaked, progress=progress))


def taproot_public_keys(
    context: Context,
    keys: Column,
    merkle_roots: Column | None = None,
    *,
    key_size: KeySize = 32,
    progress: Progress = None,
) -> Results[Array]:
    """BIP-341's output key for each internal key. No root, or an empty one, is no script tree, as in BIP-86. With a
    `key_size` of 33, the first byte is 2 plus the parity."""
    batch = Batch(keys=keys, merkle_roots=Omissible(merkle_roots))
    tweaked = batch.output(checked_key_size(key_size))
    return Results(tweaked, batch.run(_native.taproot_public_keys, context, tweaked, progress=progress))


def taproot_secret_keys(
    context: Context, secrets: Column, merkle_roots: Column | None = None, *, progress: Progress = None
) -> Results[Array]:
    """From the secrets of internal keys to those that sign for the output keys."""
    batch = Batch(secrets=secrets, merkle_roots=Omissible(merkle_roots))
    tweaked = batch.output(32)
    return Results(tweaked, batch.run(_native.taproot_secret_keys, context, tweaked, progress=progress))
