"""Elliptic-curve work in batches, on GPUs: secp256k1, BLS, MSM, NTT, Groth16, FK20 and Ethereum's KZG."""

from . import _native, ckzg, ufsecp_formats
from ._aead import Bip324Cipher, Decrypted, aead_open, aead_seal, bip324_decrypt, bip324_encrypt
from ._batch import Column, Numbers
from ._bip352 import Payment, ScanKeys, Scanner, Wallet, bip352_outputs, bip352_tweaks
from ._bls import (
    BlsKeys,
    bls_aggregate_keys,
    bls_aggregate_signatures,
    bls_aggregate_verify,
    bls_batch_verdict,
    bls_hash_to_curve,
    bls_verify,
)
from ._buffer import Buffer, Span, pinned
from ._checks import Array, Bytes, Progress
from ._context import Context, Device, MemoryUse, devices
from ._curve import Curve, Field, Group
from ._fk20 import Fk20, g1_compress, g1_decompress, pairing_check
from ._generator import Program, SharedMemory, Source
from ._groth16 import Groth16Proof, Groth16Prover, Groth16Stages, Groth16Verifier
from ._hashes import Sha256Streams, hash_all, hmac, tagged_hash
from ._keys import (
    Children,
    Shared,
    bip32_children_private,
    bip32_children_public,
    bip32_derive_private,
    bip32_derive_public,
    ecdh,
    ecdsa_sign,
    public_keys,
    schnorr_sign,
)
from ._kzg import Cells, Kzg, Openings
from ._msm import Bases, MemoryNeed, msm, msm_memory
from ._native import DeviceError, UnsatisfiedError
from ._ntt import ntt, ntt_points_var, ntt_root
from ._operand import Points, Scalars
from ._pairing import pairing_products, points_compress, points_decompress
from ._points import generator_multiply_var, points_multiply_var, points_to_affine, points_validate
from ._poly import Polynomials
from ._primitives import secp256k1_apply
from ._proofs import (
    dleq_verify,
    ecdsa_trace,
    frost_verify_shares,
    keys_sum,
    keys_validate,
    proof_samples,
    schnorr_trace,
    taproot_verify,
    tweak_verify,
)
from ._signatures import Recovered, Samples, ecdsa_recover, ecdsa_samples, ecdsa_verify, schnorr_samples, schnorr_verify
from ._transactions import Senders, transaction_senders
from ._tweaks import taproot_public_keys, taproot_secret_keys, tweak_public_keys, tweak_secret_keys
from ._verdicts import BadItemError, Results, Verdict, Verdicts

__version__: str = _native.version()

__all__ = [
    "Array", "BadItemError", "Bases", "Bip324Cipher", "BlsKeys", "Buffer", "Bytes", "Cells", "Children", "Column",
    "Context", "Curve", "Decrypted", "Device", "DeviceError", "Field", "Fk20", "Groth16Proof", "Groth16Prover",
    "Groth16Stages", "Groth16Verifier", "Group", "Kzg", "MemoryNeed", "MemoryUse", "Numbers", "Openings", "Payment",
    "Points", "Polynomials", "Program", "Progress", "Recovered", "Results", "Samples", "Scalars", "ScanKeys", "Scanner",
    "Senders", "Sha256Streams", "Shared", "SharedMemory", "Source", "Span", "UnsatisfiedError", "Verdict", "Verdicts",
    "Wallet", "aead_open", "aead_seal", "bip324_decrypt", "bip324_encrypt", "bip32_children_private",
    "bip32_children_public", "bip32_derive_private", "bip32_derive_public", "bip352_outputs", "bip352_tweaks",
    "bls_aggregate_keys", "bls_aggregate_signatures", "bls_aggregate_verify", "bls_batch_verdict", "bls_hash_to_curve",
    "bls_verify", "ckzg", "devices", "dleq_verify", "ecdh", "ecdsa_recover", "ecdsa_samples", "ecdsa_sign",
    "ecdsa_trace", "ecdsa_verify", "frost_verify_shares", "g1_compress", "g1_decompress", "generator_multiply_var",
    "hash_all", "hmac", "keys_sum", "keys_validate", "msm", "msm_memory", "ntt", "ntt_points_var", "ntt_root",
    "pairing_check", "pairing_products", "pinned", "points_compress", "points_decompress", "points_multiply_var",
    "points_to_affine", "points_validate", "proof_samples", "public_keys", "schnorr_samples", "schnorr_sign",
    "schnorr_trace", "schnorr_verify", "secp256k1_apply", "tagged_hash", "taproot_public_keys", "taproot_secret_keys",
    "taproot_verify", "transaction_senders", "tweak_public_keys", "tweak_secret_keys", "tweak_verify", "ufsecp_formats",
]  # fmt: skip
