"""Batches of checks on secp256k1 keys and proofs. Every input is public. secant/proofs.h has the rules."""

from typing import Literal, TypeAlias

import numpy as np

from . import _native
from ._batch import Batch, Column, Numbers, Omissible, big_endian, with_verdicts
from ._checks import Array, Integers, Progress, constant, numbers, unsigned
from ._context import Context
from ._verdicts import Results, Verdicts

ProofSample: TypeAlias = Literal["taproot", "dleq", "ufsecp-dleq", "knowledge", "frost"]
_SAMPLES = {
    "taproot": _native.SAMPLE_TAPROOT,
    "dleq": _native.SAMPLE_DLEQ,
    "ufsecp-dleq": _native.SAMPLE_UFSECP_DLEQ,
    "knowledge": _native.SAMPLE_KNOWLEDGE,
    "frost": _native.SAMPLE_FROST,
}


def keys_validate(context: Context, keys: Column, *, progress: Progress = None) -> Verdicts:
    """Keys have 32 bytes (x only), 33 or 65."""
    return Batch(keys=keys).run(_native.keys_validate, context, progress=progress)


def keys_sum(context: Context, scalars: Numbers, points: Column, *, progress: Progress = None) -> Results[Array]:
    """The sum of scalars[i] * points[i], compressed; 33 zeros for infinity. `partial` leaves out malformed terms."""
    batch, total = Batch(scalars=big_endian("scalars", scalars, 32), points=points), np.zeros(33, np.uint8)
    return Results(total, batch.run(_native.keys_sum, context, total, progress=progress))


def _parities(parities: Numbers | None) -> Omissible:
    return Omissible(None if parities is None else big_endian("parities", parities, 1))


def taproot_verify(
    context: Context,
    internal_keys: Column,
    merkle_roots: Column | None,
    output_keys: Column,
    *,
    parities: Numbers | None = None,
    progress: Progress = None,
) -> Verdicts:
    """BIP-341: whether each output key commits to its internal key and script tree. An empty root is no tree."""
    batch = Batch(
        internal_keys=internal_keys,
        merkle_roots=Omissible(merkle_roots),
        output_keys=output_keys,
        parities=_parities(parities),
    )
    return batch.run(_native.taproot_verify, context, progress=progress)


def tweak_verify(
    context: Context,
    internal_keys: Column,
    tweaks: Numbers,
    output_keys: Column,
    *,
    parities: Numbers | None = None,
    progress: Progress = None,
) -> Verdicts:
    """The same for tweaks that the caller has hashed."""
    batch = Batch(
        internal_keys=internal_keys,
        tweaks=big_endian("tweaks", tweaks, 32),
        output_keys=output_keys,
        parities=_parities(parities),
    )
    return batch.run(_native.tweak_verify, context, progress=progress)


def dleq_verify(
    context: Context,
    a: Column,
    b: Column,
    c: Column,
    proofs: Column,
    *,
    g: Column | None = None,
    messages: Column | None = None,
    progress: Progress = None,
) -> Verdicts:
    """BIP-374: whether A = x * G and C = x * B for one number x."""
    batch = Batch(g=Omissible(g), a=a, b=b, c=c, proofs=proofs, messages=Omissible(messages))
    return batch.run(_native.dleq_verify, context, progress=progress)


def frost_verify_shares(
    context: Context,
    *,
    signers: Integers,
    group_keys: Column,
    messages: Column,
    identifiers: Numbers,
    hiding_commitments: Column,
    binding_commitments: Column,
    public_keys: Column,
    shares: Column,
    progress: Progress = None,
) -> Verdicts:
    """RFC 9591's verify_signature_share. The first three have an item for each signing, `signers` being how many take
    part. The others, and the verdicts, have one for each signer: those of the first signing, then those of the next."""
    signings = Batch(group_keys=group_keys, messages=messages)
    sizes = numbers("signers", signers, np.uintp, signings.count)
    each = Batch(
        identifiers=big_endian("identifiers", identifiers, 32),
        hiding_commitments=hiding_commitments,
        binding_commitments=binding_commitments,
        public_keys=public_keys,
        shares=shares,
    )
    if sum(sizes.tolist()) != each.count:
        raise ValueError(f"signers: they do not add up to the {each.count} shares")
    before = context, [signings.members() | {"signers": sizes}], [each.members()]
    return with_verdicts(_native.frost_verify_shares, each.count, before, progress)


def ecdsa_trace(
    context: Context, messages: Column, keys: Column, signatures: Column, *, progress: Progress = None
) -> Results[Array]:
    """Verification with 11 intermediate values of 32 bytes for each. `partial` has those of invalid signatures too."""
    batch = Batch(messages=messages, keys=keys, signatures=signatures)
    traces = batch.output(_native.ECDSA_TRACE_BYTES)
    return Results(traces, batch.run(_native.ecdsa_trace, context, traces, progress=progress))


def schnorr_trace(
    context: Context, messages: Column, keys: Column, signatures: Column, *, progress: Progress = None
) -> Results[Array]:
    """The same for BIP-340, with 7 values."""
    batch = Batch(messages=messages, keys=keys, signatures=signatures)
    traces = batch.output(_native.SCHNORR_TRACE_BYTES)
    return Results(traces, batch.run(_native.schnorr_trace, context, traces, progress=progress))


def proof_samples(context: Context, kind: ProofSample, count: int, seed: int = 0) -> Array:
    """Valid items for tests, whose secrets anyone can derive. secant/proofs.h gives the parts of a row."""
    code = constant("kind", kind, _SAMPLES)
    rows = np.zeros((unsigned("count", count, 2**40), _native.proof_sample_size(code)), np.uint8)
    _native.proof_samples(context, code, len(rows), unsigned("seed", seed, 2**64 - 1), rows)
    return rows
