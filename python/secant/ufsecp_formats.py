"""Proofs in the formats of UltrafastSecp256k1. Every input is public. secant/ufsecp_formats.h has the rules."""

from . import _native
from ._batch import Batch, Column, Numbers, big_endian, with_verdicts
from ._checks import Progress
from ._context import Context
from ._verdicts import Verdicts


def knowledge_verify(
    context: Context, messages: Column, keys: Column, proofs: Column, *, progress: Progress = None
) -> Verdicts:
    """Proofs that the logarithm of a key is known."""
    batch = Batch(messages=messages, keys=keys, proofs=proofs)
    return batch.run(_native.ufsecp_knowledge_verify, context, progress=progress)


def dleq_verify(
    context: Context, g: Column, a: Column, b: Column, c: Column, proofs: Column, *, progress: Progress = None
) -> Verdicts:
    """As secant.dleq_verify, with another transcript. Neither accepts the other's proofs."""
    return Batch(g=g, a=a, b=b, c=c, proofs=proofs).run(_native.ufsecp_dleq_verify, context, progress=progress)


def frost_verify(
    context: Context,
    *,
    hiding_commitments: Column,
    binding_commitments: Column,
    public_keys: Column,
    shares: Column,
    binding_factors: Column,
    key_factors: Column,
    negate_nonces: Numbers,
    negate_keys: Numbers,
    progress: Progress = None,
) -> Verdicts:
    """Nothing is hashed, so a verdict is only as good as the caller's factors."""
    batch = Batch(
        hiding_commitments=hiding_commitments,
        binding_commitments=binding_commitments,
        public_keys=public_keys,
        shares=shares,
        binding_factors=binding_factors,
        key_factors=key_factors,
        negate_nonces=big_endian("negate_nonces", negate_nonces, 1),
        negate_keys=big_endian("negate_keys", negate_keys, 1),
    )
    return with_verdicts(_native.ufsecp_frost_verify, batch.count, (context, [batch.members()]), progress)
