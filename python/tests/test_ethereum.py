"""BLS signatures against py_ecc, and senders against eth-account."""

import hashlib
import random

import numpy as np
import pyarrow as pa
import pytest
import secant
from eth_account import Account
from eth_utils import keccak
from py_ecc.bls import G2ProofOfPossession as Bls
from py_ecc.bls.g2_primitives import G1_to_pubkey, G2_to_signature
from py_ecc.bls.hash_to_curve import hash_to_G1, hash_to_G2
from secant import Verdict
from support import BLS_R, flipped, rows, run_python

VALID, INVALID, MALFORMED = Verdict.VALID, Verdict.INVALID, Verdict.MALFORMED
INFINITY = b"\xc0" + bytes(95)


@pytest.mark.parametrize(
    ("group", "theirs", "compress"), [("g1", hash_to_G1, G1_to_pubkey), ("g2", hash_to_G2, G2_to_signature)]
)
def test_hashes_are_py_eccs(context, group, theirs, compress):
    rng = random.Random(1)
    for tag in (b"t", rng.randbytes(255)):
        messages = [rng.randbytes(rng.randrange(200)) for _ in range(8)]
        points = secant.bls_hash_to_curve(context, tag, messages, group=group)
        assert rows(secant.points_compress(context, secant.Curve("bls12-381"), points, group=group)) == [
            compress(theirs(message, tag, hashlib.sha256)) for message in messages
        ]


def test_damaged_sets_get_py_eccs_verdicts(context):
    rng = random.Random(2)
    secrets = [rng.randrange(1, BLS_R) for _ in range(4)]
    keys, sets = [Bls.SkToPk(secret) for secret in secrets], []
    for damage in range(8):
        signers, message = rng.choices(range(4), k=rng.randint(1, 3)), rng.randbytes(32)
        own, signature = [keys[i] for i in signers], Bls.Sign(sum(secrets[i] for i in signers) % BLS_R, message)
        if damage in (1, 2):
            own[0] = flipped(own[0], rng.randrange(48))
        elif damage in (3, 4):
            signature = flipped(signature, rng.randrange(96))
        sets.append((flipped(message) if damage == 5 else message, own, signature))
    verdicts = secant.bls_verify(context, *zip(*sets, strict=True))
    assert verdicts.valid.tolist() == [Bls.FastAggregateVerify(own, text, signature) for text, own, signature in sets]
    assert verdicts.valid.sum() == 3


def test_sums_and_aggregates_are_py_eccs(context):
    messages, keys = [b"one", b"two"], [Bls.SkToPk(5), Bls.SkToPk(6)]
    signatures = [Bls.Sign(5, messages[0]), Bls.Sign(6, messages[1])]
    total = Bls.Aggregate(signatures)
    assert rows(secant.bls_aggregate_signatures(context, [signatures]).values) == [total]
    sums = secant.bls_aggregate_keys(context, [keys, b"".join(keys), [], [keys[0][:24], keys[0][24:]]])
    assert list(sums.verdicts) == [VALID, VALID, MALFORMED, MALFORMED]
    assert rows(sums.partial[:2]) == [Bls.SkToPk(11)] * 2
    assert secant.bls_aggregate_verify(context, messages, keys, total) is VALID
    assert secant.bls_aggregate_verify(context, messages[::-1], keys, total) is INVALID
    assert secant.bls_batch_verdict(secant.bls_verify(context, messages, keys, signatures)) is VALID
    assert secant.bls_batch_verdict(secant.bls_verify(context, [], [], [])) is INVALID


def test_a_table_takes_indices_in_every_form():
    context = secant.Context()
    context.keep_on_device()
    with secant.BlsKeys(context) as table:
        assert list(table.append([bytes(48), *map(Bls.SkToPk, (1, 2, 3))])) == [MALFORMED, VALID, VALID, VALID]
        assert len(table) == 4
        messages, signatures = [b"m"] * 2, [Bls.Sign(3, b"m")] * 2
        assert list(table.verify(messages, [3, [1, 2]], signatures)) == [VALID, VALID]
        assert list(table.verify(messages, np.array([3, 4]), signatures)) == [VALID, MALFORMED]
        assert list(table.verify(messages, np.array([[2, 1], [2, 2]]), signatures)) == [VALID, INVALID]
        assert list(table.verify(messages, pa.chunked_array([[3], [4]]), signatures)) == [VALID, MALFORMED]
        assert list(table.verify(messages, pa.chunked_array([[[2, 1], [2]]]), signatures)) == [VALID, INVALID]
        assert list(table.verify([b"m"], [[]], [INFINITY], allow_no_keys=True)) == [VALID]
        committees = [np.arange(1, 4)] * 2
        verdicts = table.verify_committees(messages, committees, [b"\x0b", b"\x03"], signatures, bit_list=True)
        assert list(verdicts) == [VALID, MALFORMED]
        with pytest.raises(ValueError, match="indices"):
            table.verify(messages, [3, 2**32 + 3], signatures)


def random_transaction(rng, kind, account):
    def address():
        return Account.from_key(rng.randbytes(32)).address

    def number(bits):
        return rng.getrandbits(rng.randint(0, bits))

    fields = {"nonce": number(63), "gas": number(63), "value": number(256), "to": address()}
    fields["data"] = rng.randbytes(rng.choice([0, 1, rng.randrange(700)]))
    fields |= {"gasPrice": number(256)} if kind < 2 else {"maxFeePerGas": number(256), "maxPriorityFeePerGas": 1}
    if kind != 0 or rng.random() < 0.7:
        fields["chainId"] = 1 + number(70)
    if kind != 0:
        slots = ["0x" + rng.randbytes(32).hex() for _ in range(rng.randrange(3))]
        fields |= {"type": kind, "accessList": [{"address": address(), "storageKeys": slots}] * rng.randrange(3)}
    if kind == 3:
        fields |= {"maxFeePerBlobGas": number(256), "blobVersionedHashes": ["0x01" + rng.randbytes(31).hex()]}
    if kind == 4:
        wish = {"chainId": number(64), "address": address(), "nonce": number(63)}
        fields["authorizationList"] = [account.sign_authorization(wish)] * rng.randint(1, 2)
    return account.sign_transaction(fields)


def test_senders_of_every_type_are_eth_accounts(context):
    rng = random.Random(3)
    accounts = [Account.from_key(rng.randbytes(32)) for _ in range(60)]
    signed = [random_transaction(rng, i % 5, account) for i, account in enumerate(accounts)]
    raw = [bytes(one.raw_transaction) for one in signed]
    hashes, addresses = secant.transaction_senders(context, raw).values
    assert rows(hashes) == [bytes(one.hash) for one in signed]
    assert [address.hex() for address in rows(addresses)] == [account.address[2:].lower() for account in accounts]

    # It takes some encodings that are not canonical, so only what is accepted here must agree.
    damaged = [flipped(one, rng.randrange(len(one))) for one in raw]
    found = secant.transaction_senders(context, damaged)
    assert found.verdicts.valid.any() and found.verdicts.malformed.any()
    for i in np.flatnonzero(found.verdicts.valid):
        if damaged[i][0] != 3:  # it recovers those only with their blobs
            assert bytes(found.partial.addresses[i]).hex() == Account.recover_transaction(damaged[i])[2:].lower()


def test_keccak_at_every_length_around_its_blocks(context):
    messages = [random.Random(size).randbytes(size) for size in (*range(280), 1024, 1025, 100000)]
    assert rows(secant.hash_all(context, "keccak256", messages)) == list(map(keccak, messages))


def test_eth_account_signs_a_blob_transaction_through_our_ckzg():
    code = """
        import sys
        import secant.ckzg
        sys.modules["ckzg"] = secant.ckzg
        setups, load = [], secant._native.ckzg_load
        secant._native.ckzg_load = lambda setup, *arguments: setups.append(setup) or load(setup, *arguments)
        from eth_account import Account
        fields = dict(type=3, chainId=1, nonce=0, gas=21000, maxFeePerGas=2, maxPriorityFeePerGas=1, maxFeePerBlobGas=1)
        account = Account.from_key(bytes(31) + b"\\1")
        signed = account.sign_transaction(fields | {"to": account.address, "value": 0}, blobs=[bytes(131072)])
        print(secant.ckzg.trusted_setup_device(setups[0]) == secant.Context().device.id)
        secant.ckzg.release_last_trusted_setup()
        print(len(setups) > 1, Account.recover_transaction(signed.raw_transaction) == account.address)
    """
    assert run_python(code) == ["True"] * 3
