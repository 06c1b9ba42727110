"""Work spread over the GPUs of a Ray cluster. It needs the extra `secant[ray]`."""

from ._groth16 import prove_groth16
from ._jobs import prove_blobs, scan, senders, verify_blobs, verify_bls, verify_ecdsa, verify_schnorr
from ._sharded import ShardedBases
from ._workers import Workers

__all__ = [
    "ShardedBases",
    "Workers",
    "prove_blobs",
    "prove_groth16",
    "scan",
    "senders",
    "verify_blobs",
    "verify_bls",
    "verify_ecdsa",
    "verify_schnorr",
]
