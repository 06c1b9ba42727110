import copy
import csv
import hashlib
import hmac
import json
from unittest import mock

import numpy as np
import pytest
import secant
from secant import Verdict, _native
from support import N, be, compressed, flipped, rows, signature_columns, tagged, times

VALID, INVALID, MALFORMED = Verdict


@pytest.mark.parametrize("scheme", ["ecdsa", "schnorr"])
def test_a_blocks_signatures_are_valid_and_a_bad_one_fails_alone(context, shared, scheme):
    messages, keys, signatures = signature_columns(shared / f"samples/bitcoin-866342-{scheme}.csv")
    messages[3], keys[5] = flipped(messages[3]), keys[5][:-1]
    verdicts = getattr(secant, f"{scheme}_verify")(context, messages, keys, signatures)
    assert {i: verdict for i, verdict in enumerate(verdicts) if not verdict} == {3: INVALID, 5: MALFORMED}
    assert len(verdicts) == len(messages) > 500


def test_no_bad_verdict_looks_like_success(context):
    messages, keys, signatures = secant.ecdsa_samples(context, 3, recoverable=True)
    messages[1, 0] ^= 1
    signatures[2] = 0
    verdicts = secant.ecdsa_verify(context, messages, keys, signatures[:, :64])
    assert list(verdicts) == [VALID, INVALID, MALFORMED]
    assert [bool(verdict) for verdict in verdicts] == verdicts.valid.tolist() == [True, False, False]
    assert not (verdicts.all_valid or all(verdicts) or np.all(verdicts))
    recovered = secant.ecdsa_recover(context, messages, signatures[:, :64], signatures[:, 64])
    for batch in verdicts, recovered:
        with pytest.raises(TypeError, match="all_valid"):
            bool(batch)
    with pytest.raises(secant.BadItemError, match="item 2 is malformed"):
        _ = recovered.values
    assert rows(recovered.partial.keys)[::2] == [bytes(keys[0]), bytes(33)]


class Foreign:
    """An array that is known only through DLPack."""

    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


@pytest.mark.parametrize(
    "form",
    [
        rows,
        list,
        Foreign,
        np.asfortranarray,
        lambda a: tuple(map(bytearray, a)),
        lambda a: np.array(rows(a), object),
        lambda a: a[::-1].copy()[::-1],
        lambda a: np.hstack([a, a])[:, : a.shape[1]],
    ],
)
def test_every_form_of_column_gives_the_same_verdicts(context, form):
    samples = secant.schnorr_samples(context, 4)
    samples.messages[2, 31] ^= 1
    assert list(secant.schnorr_verify(context, *map(form, samples))) == [VALID, VALID, INVALID, VALID]


def test_an_empty_batch_is_valid(context):
    assert secant.ecdsa_verify(context, [], [], []).all_valid


def test_the_options_of_ecdsa(context):
    message, key, signature = (rows(column) for column in secant.ecdsa_samples(context, 1))
    r, s = signature[0][:32], signature[0][32:]
    high = [r + be(N - int.from_bytes(s))]
    forms = [(high, {}), ([b"\x30\x46\x02\x21\0" + r + b"\x02\x21\0" + s], {"der": True})]
    for signatures, options in [*forms, ([r[::-1] + s[::-1]], {"little_endian": True})]:
        assert secant.ecdsa_verify(context, message, key, signatures, **options)[0] is VALID
    assert secant.ecdsa_verify(context, message, key, high, low_s=True)[0] is INVALID


def test_a_signature_gives_back_its_key_and_address(context):
    messages = [be(1), be(2), be(3)]
    secrets = np.broadcast_to(np.frombuffer(be(1), np.uint8), (3, 32))
    signatures = secant.ecdsa_sign(context, messages, secrets, recoverable=True).values
    assert rows(secant.ecdsa_sign(context, messages, secrets, aux=messages).values) != rows(signatures[:, :64])
    ids = [int(signatures[0, 64]), 27 + int(signatures[1, 64]), 256]
    found = secant.ecdsa_recover(context, messages, signatures[:, :64], ids)
    assert list(found.verdicts) == [VALID, VALID, MALFORMED]
    assert rows(found.partial.keys[:2]) == [compressed(times(1))] * 2
    assert bytes(found.partial.addresses[1]).hex() == "7e5f4552091a69125d5dfcb7b8c2659029395bdf"


def test_bip340_signing(context, shared):
    with (shared / "vectors/secp256k1/bip340.csv").open() as file:
        cases = [case for case in csv.DictReader(file) if case["secret key"]]
    secrets, keys, aux, messages, signatures = (
        [bytes.fromhex(case[name]) for case in cases]
        for name in ("secret key", "public key", "aux_rand", "message", "signature")
    )
    assert rows(secant.public_keys(context, secrets, key_size=32).values) == keys
    assert rows(secant.schnorr_sign(context, messages, secrets, aux=aux).values) == signatures


@pytest.mark.parametrize("scheme", ["ecdsa", "schnorr"])
def test_signing_verifies_unless_it_is_told_not_to(context, scheme, monkeypatch):
    sign, columns = getattr(secant, f"{scheme}_sign"), ([be(1), be(2)], [be(3), be(4)])
    called = mock.Mock(wraps=_native)
    monkeypatch.setattr("secant._keys._native", called)
    assert rows(sign(context, *columns).values) == rows(sign(context, *columns, verify=False).values)
    assert [name for name, *_ in called.method_calls] == [f"{scheme}_sign", f"{scheme}_sign_unverified"]


def test_keys_ecdh_and_bip32(context):
    key, chain = compressed(times(7)), be(99)
    assert secant.public_keys(context, [be(N + 7)]).verdicts[0] is MALFORMED
    assert rows(secant.public_keys(context, [be(N + 7)], reduce=True).values) == [key]
    hashes, points = secant.ecdh(context, [be(6)], [key]).values
    assert (rows(hashes), rows(points)) == ([hashlib.sha256(compressed(times(42))).digest()], [compressed(times(42))])
    digest = hmac.digest(chain, key + (5).to_bytes(4), "sha512")
    child = (7 + int.from_bytes(digest[:32])) % N
    private = secant.bip32_derive_private(context, [be(7)], [chain], [5]).values
    public = secant.bip32_derive_public(context, [key], [chain], np.array([5])).values
    assert [bytes(part) for part in (*private, *public)] == [
        be(child),
        digest[32:],
        compressed(times(child)),
        digest[32:],
    ]


def test_hashes(context):
    messages = [b"", b"abc", bytes(2000)]
    for name in "sha256", "sha512":
        assert rows(secant.hash_all(context, name, messages)) == [hashlib.new(name, m).digest() for m in messages]
        keyed = [hmac.digest(key, m, name) for key, m in zip(messages[::-1], messages, strict=True)]
        assert rows(secant.hmac(context, name, messages[::-1], messages)) == keyed
    once = secant.hash_all(context, "sha256", messages)
    assert rows(secant.hash_all(context, "hash256", messages)) == rows(secant.hash_all(context, "sha256", once))
    assert rows(secant.hash_all(context, "hash160", messages)) == rows(secant.hash_all(context, "ripemd160", once))
    assert bytes(secant.hash_all(context, "ripemd160", [b"abc"])).hex() == "8eb208f7e05d987a9b044a8e98c6b087f15a0bfc"
    assert rows(secant.tagged_hash(context, b"Tag", messages)) == [tagged(b"Tag", m) for m in messages]


def test_a_cancelled_update_leaves_the_streams_as_they_were(context):
    streams = secant.Sha256Streams(context, 2)
    streams.update([b"a", b"x" * 70])
    with pytest.raises(ZeroDivisionError):
        streams.update([b"lost", b"lost"], progress=lambda done, total: 1 / 0)
    streams.update([b"bc", b""])
    assert rows(streams.digests()) == [hashlib.sha256(m).digest() for m in (b"abc", b"x" * 70)]


def test_aead(context, shared):
    case = json.loads((shared / "vectors/secp256k1/rfc8439_aead.json").read_text())
    key, nonce, aad, text = (bytes.fromhex(case[name]) for name in ("key", "nonce", "aad", "plaintext"))
    sealed = bytes.fromhex(case["ciphertext"] + case["tag"])
    assert secant.aead_seal(context, [key], [nonce], [text], associated=[aad]).values == [sealed]
    assert secant.aead_seal(context, [key], [nonce], [text], associated=[aad], ufsecp_tag=True).values != [sealed]
    opened = secant.aead_open(context, [key] * 3, [nonce] * 3, [sealed, flipped(sealed), b"x"], associated=[aad] * 3)
    assert (list(opened.verdicts), opened.partial) == ([VALID, INVALID, MALFORMED], [text, bytes(len(text)), b""])


def test_bip324(context, shared):
    with (shared / "vectors/secp256k1/bip324_packet_encoding.csv").open() as file:
        case = next(csv.DictReader(file))
    keys = bytes.fromhex(case["mid_initiator_l"]), bytes.fromhex(case["mid_initiator_p"])
    sender, receiver = secant.Bip324Cipher(*keys), secant.Bip324Cipher(*keys)
    contents = [b"decoy", bytes.fromhex(case["in_contents"])]
    packets = secant.bip324_encrypt(context, [sender] * 2, contents, decoys=[True, False]).values
    assert (packets[1].hex(), sender.packets) == (case["out_ciphertext"], 2)
    assert receiver.packet_sizes(b"".join(packets)) == [25, 21]
    assert receiver.packet_sizes(b"".join(packets)[:-1]) == [25]
    opened = secant.bip324_decrypt(context, [receiver] * 2, packets).values
    assert (opened.contents, opened.decoys.tolist()) == (contents, [True, False])


def test_a_cipher_cannot_use_a_nonce_twice(context):
    cipher = secant.Bip324Cipher(be(1), be(2))
    with pytest.raises(TypeError, match="nonces"):
        copy.copy(cipher)
    with pytest.raises(ValueError, match="another call"):
        secant.bip324_encrypt(
            context, [cipher], [b"a"], progress=lambda *_: secant.bip324_encrypt(context, [cipher], [b"b"])
        )
    cipher.close()
    assert not cipher._state.any()
    with pytest.raises(ValueError, match="closed"):
        secant.bip324_encrypt(context, [cipher], [b"a"])
