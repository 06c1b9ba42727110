"""From a seed to addresses, and from a payment to its signature."""

import numpy as np
import pytest
import secant
from support import N, be, compressed, rows, silent_payment, tagged, times

VALID, INVALID, MALFORMED = secant.Verdict


def test_a_taproot_account_signs_for_its_addresses(context):
    secret, chain, indices = be(6), be(99), range(4)
    private = secant.bip32_children_private(context, secret, chain, indices).values
    public = secant.bip32_children_public(context, compressed(times(6)), chain, np.array(indices)).values
    assert np.array_equal(private, secant.bip32_derive_private(context, [secret] * 4, [chain] * 4, indices).values)
    assert np.array_equal(public.chain_codes, private.chain_codes)

    addresses = secant.taproot_public_keys(context, public.keys).values
    for child, address in zip(map(int.from_bytes, rows(private.keys)), rows(addresses), strict=True):
        x, y = times(child)
        assert address == be(times((-child if y % 2 else child) % N + int.from_bytes(tagged(b"TapTweak", be(x))))[0])
    signers = secant.taproot_secret_keys(context, private.keys).values
    signatures = secant.schnorr_sign(context, [b"pay"] * 4, signers).values
    assert secant.schnorr_verify(context, [b"pay"] * 4, addresses, signatures).all_valid
    hardened = secant.bip32_children_public(context, compressed(times(6)), chain, [0, 2**31])
    assert list(hardened.verdicts) == [VALID, MALFORMED]


def test_a_silent_payment_is_spent(context):
    tweak, output, _ = silent_payment(3, 6, 5)
    scanner = secant.Scanner(context)
    scanner.append([tweak], [output]).require_valid()
    (payment,) = scanner.scan(secant.Wallet(be(3), compressed(times(6))))
    secrets = secant.tweak_secret_keys(context, [be(6)], [payment.secret_offset]).values
    signatures = secant.schnorr_sign(context, [b"spend"], secrets).values
    assert secant.schnorr_verify(context, [b"spend"], [output], signatures).all_valid


def test_tweaks_negate_an_odd_key_only_if_asked(context):
    key, tweaks = compressed(times(6)), [be(10), be(N), be(N - 6)]
    assert key[0] == 3
    secrets, keys = (
        secant.tweak_secret_keys(context, [be(6)] * 3, tweaks),
        secant.tweak_public_keys(context, [key] * 3, tweaks),
    )
    assert list(secrets.verdicts) == list(keys.verdicts) == [VALID, MALFORMED, INVALID]
    assert (bytes(secrets.partial[0]), bytes(keys.partial[0])) == (be(16), compressed(times(16)))
    assert rows(secant.tweak_secret_keys(context, [be(6)], [be(10)], x_only=True).values) == [be(4)]
    assert rows(secant.tweak_public_keys(context, [key], [be(10)], x_only=True).values) == [compressed(times(4))]


def test_signatures_in_der_have_no_padding(context):
    messages, secrets = [be(i) for i in range(9)], [be(7)] * 8 + [be(0)]
    signed, compact = (
        secant.ecdsa_sign(context, messages, secrets, der=True),
        secant.ecdsa_sign(context, messages, secrets),
    )

    def integer(number):
        size = number.bit_length() // 8 + 1
        return bytes([2, size]) + number.to_bytes(size)

    bodies = [integer(int.from_bytes(row[:32])) + integer(int.from_bytes(row[32:])) for row in rows(compact.partial)]
    assert signed.partial == [bytes([0x30, len(body)]) + body for body in bodies[:8]] + [b""]
    with pytest.raises(ValueError, match="no recovery id"):
        secant.ecdsa_sign(context, messages, secrets, der=True, recoverable=True)
