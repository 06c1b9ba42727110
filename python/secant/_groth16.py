"""Groth16 on bn254 and bls12-381, with the files of circom and snarkjs. secant/groth16.h has the rules."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from . import _native
from ._batch import Batch, Column
from ._buffer import is_on_cuda, span_of
from ._checks import Bytes, Path, Progress, byte_string, flag, host_array, text, unsigned, wrong_type
from ._context import Context, Resource
from ._curve import Curve
from ._operand import Stored, scalars_of
from ._verdicts import Verdicts


class Groth16Proof(NamedTuple):
    points: bytes  #: A, B and C, affine and plain
    public_values: bytes  #: 32 bytes each, plain and little-endian, without the constant 1


class Groth16Stages(NamedTuple):
    """Seconds."""

    witness: float
    products: float
    transforms: float
    quotient_msm: float
    witness_msms: float
    blinding: float
    verification: float


def _json(json: object) -> bytes | memoryview:
    return json.encode() if isinstance(json, str) else byte_string("json", json)


class Groth16Verifier(Resource):
    """A checked verifying key: the path of a verification_key.json or a .zkey, or the bytes of one. Threads may
    share it."""

    curve: Curve
    public_values: int  #: how many a proof has

    def __init__(self, context: Context, key: Path | Bytes) -> None:
        if isinstance(key, str | os.PathLike):
            _native.groth16_verifier_open(context, text("key", key), self)
        else:
            _native.groth16_verifier_create(context, byte_string("key", key), self)
        self._describe()

    def _describe(self) -> None:
        name, self.public_values, self._proof_bytes, *_ = _native.groth16_verifier_describe(self)
        self.curve = Curve(name)
        self._public_bytes = self.public_values * self.curve.scalar.size

    def verify(self, proofs: Column, public_values: Column, *, progress: Progress = None) -> Verdicts:
        """An item of `proofs` is a proof's points, and one of `public_values` has all its values. Malformed: another
        size, a number out of range, or a point outside its group."""
        return Batch(proofs=proofs, public_values=public_values).run(_native.groth16_verify, self, progress=progress)

    def proof_from_json(self, json: str | Bytes) -> bytes:
        """From the text of a proof.json. A number out of range gives bytes that `verify` finds malformed."""
        points = bytearray(self._proof_bytes)
        _native.groth16_proof_from_json(self, _json(json), points)
        return bytes(points)

    def public_from_json(self, json: str | Bytes) -> bytes:
        """Likewise, from the text of a public.json."""
        values = bytearray(self._public_bytes)
        _native.groth16_public_from_json(self, _json(json), values)
        return bytes(values)

    def proof_to_json(self, points: Bytes) -> str:
        return _native.groth16_proof_to_json(self, byte_string("points", points, self._proof_bytes))

    def public_to_json(self, public_values: Bytes) -> str:
        return _native.groth16_public_to_json(self, byte_string("public_values", public_values, self._public_bytes))

    def key_to_json(self) -> str:
        """The text of verification_key.json."""
        return _native.groth16_key_to_json(self)


class Groth16Prover(Resource):
    """A checked proving key on a context's devices: the path of a .zkey, or its bytes. Threads may share it.

    `device_bytes` is the most that the key may keep on each device; what does not fit is streamed for each proof. With
    `one_proof` nothing is kept, so that loading is quickest.
    """

    curve: Curve
    wires: int
    domain_size: int
    device_bytes: int  #: what the key keeps on a device
    verifier: Groth16Verifier  #: it stays usable when the prover is closed

    def __init__(
        self,
        context: Context,
        key: Path | Bytes,
        *,
        device_bytes: int = 0,
        one_proof: bool = False,
        progress: Progress = None,
    ) -> None:
        options = {
            "device_bytes": unsigned("device_bytes", device_bytes, 2**64 - 1),
            "one_proof": flag("one_proof", one_proof),
        }
        if isinstance(key, str | os.PathLike):
            _native.groth16_prover_open(context, text("key", key), [options], progress, self)
        else:
            _native.groth16_prover_create(context, byte_string("key", key), [options], progress, self)
        self.wires, self.domain_size, self.device_bytes = _native.groth16_prover_describe(self)[3:]
        self.verifier = Groth16Verifier.__new__(Groth16Verifier)
        _native.groth16_prover_verifier(context, self, self.verifier)
        self.verifier._describe()
        self._context, self.curve = context, self.verifier.curve

    def prove_wtns(self, wtns: Bytes, *, progress: Progress = None) -> Groth16Proof:
        """As `prove`, from the bytes of a .wtns file, which are read where they lie."""
        file = byte_string("wtns", wtns)
        start, stop = _native.groth16_read_wtns(self, file)
        return self.prove(file[start:stop], progress=progress)

    def prove(self, witness: Stored, *, montgomery: bool = False, progress: Progress = None) -> Groth16Proof:
        """A proof that has been verified. Raises UnsatisfiedError if the witness breaks a constraint.

        `witness` has a value below r for each wire, and begins with 1: packed bytes, an array with a row of limbs for
        each value, or a Buffer. Secant's copies of it are wiped. The time that the call takes depends on it.
        """
        points, values = bytearray(self.verifier._proof_bytes), bytearray(self.verifier._public_bytes)
        with self._witness(witness, montgomery) as array:
            _native.groth16_prove(self, [array], points, values, progress)
        return Groth16Proof(bytes(points), bytes(values))

    def time_stages(self, witness: Stored, *, montgomery: bool = False) -> Groth16Stages:
        """For benchmarks: makes a proof on the first device and drops it, waiting after each stage."""
        seconds = np.zeros(len(Groth16Stages._fields))
        with self._witness(witness, montgomery) as array:
            _native.groth16_time_stages(self, [array], seconds)
        return Groth16Stages(*seconds.tolist())

    @contextmanager
    def _witness(self, witness: object, montgomery: bool) -> Iterator[dict[str, object]]:
        form = {"form": _native.MONTGOMERY if flag("montgomery", montgomery) else _native.PLAIN}
        copy = None
        if not (span_of(witness) or is_on_cuda(witness) or isinstance(witness, bytes | bytearray | memoryview)):
            array = host_array("witness", witness)
            if array is None:  # Python's integers cannot be wiped
                raise wrong_type("witness", "bytes, an array or a Buffer", witness)
            if not array.flags.c_contiguous:
                witness = copy = array.copy()
        try:
            yield scalars_of(self._context, self.curve, "witness", witness).array() | form
        finally:
            if copy is not None:
                copy.fill(0)
