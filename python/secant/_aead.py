"""Batches of ChaCha20-Poly1305 and of BIP-324 packets, in constant time. secant/aead.h has the rules.

Texts come back as bytearrays, so that they can be wiped.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import Batch, Column, Omissible, with_verdicts
from ._checks import Bytes, Progress, byte_string, flag, instance, listed, unsigned
from ._context import Context
from ._lock import ProcessLock
from ._verdicts import Results


def _outputs(batch: Batch, growth: int) -> list[bytearray]:
    """For each item of the last column."""
    name, items = batch.columns[-1]
    assert items is not None
    if isinstance(items, np.ndarray):
        sizes = [items.shape[1]] * len(items)
    else:
        sizes = [
            len(item if type(item) is bytes else byte_string(f"{name}[{i}]", item)) for i, item in enumerate(items)
        ]
    return [bytearray(max(size + growth, 0)) for size in sizes]


def _crypt(
    function: Callable[..., None], context: Context, batch: Batch, growth: int, ufsecp_tag: bool, progress: Progress
) -> Results[list[bytearray]]:
    outputs, flags = _outputs(batch, growth), _native.UFSECP_TAG * flag("ufsecp_tag", ufsecp_tag)
    return Results(outputs, batch.run(function, context, flags, outputs, progress=progress))


def aead_seal(
    context: Context,
    keys: Column,
    nonces: Column,
    plaintexts: Column,
    *,
    associated: Column | None = None,
    ufsecp_tag: bool = False,
    progress: Progress = None,
) -> Results[list[bytearray]]:
    """RFC 8439: each ciphertext, then its tag. A nonce must never be used twice with one key."""
    batch = Batch(keys=keys, nonces=nonces, associated=Omissible(associated), plaintexts=plaintexts)
    return _crypt(_native.aead_seal, context, batch, _native.AEAD_OVERHEAD, ufsecp_tag, progress)


def aead_open(
    context: Context,
    keys: Column,
    nonces: Column,
    sealed: Column,
    *,
    associated: Column | None = None,
    ufsecp_tag: bool = False,
    progress: Progress = None,
) -> Results[list[bytearray]]:
    """An item with a wrong tag is invalid, and its text all zeros."""
    batch = Batch(keys=keys, nonces=nonces, associated=Omissible(associated), sealed=sealed)
    return _crypt(_native.aead_open, context, batch, -_native.AEAD_OVERHEAD, ufsecp_tag, progress)


class Bip324Cipher:
    """One direction of a connection, from the handshake's keys. It is wiped when it is closed or collected."""

    def __init__(self, length_key: Bytes, packet_key: Bytes, *, packets: int = 0) -> None:
        self._state, self._lock, self._closed = np.zeros(_native.BIP324_CIPHER_BYTES, np.uint8), ProcessLock(), False
        self._state[:32] = np.asarray(byte_string("length_key", length_key, 32))
        self._state[32:64] = np.asarray(byte_string("packet_key", packet_key, 32))
        self._state[64:].view(np.uint64)[0] = unsigned("packets", packets)

    @property
    def packets(self) -> int:
        """How many it has counted. After an interrupt, this tells whether the call was completed."""
        return int(self._state[64:].view(np.uint64)[0])

    def packet_sizes(self, stream: Bytes) -> list[int]:
        """The sizes of the whole packets with which a received stream begins. They are not authenticated until the
        packets are decrypted, and the cipher does not count them."""
        data, sizes, size, at = byte_string("stream", stream), [], np.zeros(1, np.uintp), 0
        with _claimed([self]):
            ahead = self._state.copy()
        try:
            while at + 3 <= len(data):
                _native.bip324_next_size(ahead, data[at : at + 3], size)
                at += int(size[0])
                if at <= len(data):
                    sizes.append(int(size[0]))
        finally:
            ahead.fill(0)
        return sizes

    def close(self) -> None:
        with self._lock.own():
            self._closed = True
            self._state.fill(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        self._state.fill(0)

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a cipher cannot be copied, since both would use the same nonces")


@contextmanager
def _claimed(ciphers: Sequence[Bip324Cipher]) -> Iterator[None]:
    """Two calls at once would use a nonce twice."""
    with ExitStack() as stack:
        for cipher in set(ciphers):
            lock = cipher._lock.intact("ciphers")
            if not lock.acquire(blocking=False):
                raise ValueError("ciphers: another call is using one of them")
            stack.callback(lock.release)
            if cipher._closed:
                raise ValueError("ciphers: one of them is closed")
        yield


def _ciphers(ciphers: object, batch: Batch) -> list[Bip324Cipher]:
    given = listed("ciphers", ciphers, "a list with a cipher for each packet")
    if len(given) != batch.count:
        raise ValueError(f"ciphers has {len(given)} items, and {batch.columns[-1].name} has {batch.count}")
    return [instance(f"ciphers[{i}]", cipher, Bip324Cipher) for i, cipher in enumerate(given)]


class Decrypted(NamedTuple):
    contents: list[bytearray]
    decoys: NDArray[np.bool_]  #: which packets are to be ignored


def bip324_encrypt(
    context: Context,
    ciphers: Sequence[Bip324Cipher],
    contents: Column,
    *,
    associated: Column | None = None,
    decoys: Sequence[bool] | NDArray[np.bool_] | None = None,
    progress: Progress = None,
) -> Results[list[bytearray]]:
    """Packet i belongs to ciphers[i]. A cipher may be listed many times, and takes its packets in their order."""
    batch = Batch(associated=Omissible(associated), contents=contents)
    owners, outputs, ignored = _ciphers(ciphers, batch), _outputs(batch, _native.BIP324_OVERHEAD), None
    if decoys is not None:
        ignored = bytes(flag("decoys", decoy) for decoy in listed("decoys", decoys, "a list of True and False"))
        byte_string("decoys", ignored, batch.count)
    before = context, batch.count, [owner._state for owner in owners], *batch.columns, ignored, outputs
    with _claimed(owners):
        return Results(outputs, with_verdicts(_native.bip324_encrypt, batch.count, before, progress))


def bip324_decrypt(
    context: Context,
    ciphers: Sequence[Bip324Cipher],
    packets: Column,
    *,
    associated: Column | None = None,
    progress: Progress = None,
) -> Results[Decrypted]:
    """After a packet that is not valid, BIP-324 has the receiver close the connection."""
    batch = Batch(associated=Omissible(associated), packets=packets)
    owners = _ciphers(ciphers, batch)
    opened = Decrypted(_outputs(batch, -_native.BIP324_OVERHEAD), np.zeros(batch.count, np.bool_))
    before = context, batch.count, [owner._state for owner in owners], *batch.columns, *opened
    with _claimed(owners):
        return Results(opened, with_verdicts(_native.bip324_decrypt, batch.count, before, progress))
