import json

import numpy as np
import pytest
import secant
from secant import Verdict, ufsecp_formats
from support import G, N, P, be, compressed, flipped, rows, silent_payment, tagged, times

VALID, INVALID, MALFORMED = Verdict


def frost_partials(context, *columns):
    names = "hiding_commitments binding_commitments public_keys shares binding_factors key_factors negate_nonces"
    return ufsecp_formats.frost_verify(context, **dict(zip([*names.split(), "negate_keys"], columns, strict=True)))


@pytest.mark.parametrize(
    ("kind", "sizes", "damaged", "verify"),
    [
        ("taproot", [32, 32, 32, 1], 1, lambda x, i, r, o, p: secant.taproot_verify(x, i, r, o, parities=p)),
        (
            "dleq",
            [33] * 4 + [64, 32],
            5,
            lambda x, g, b, a, c, p, m: secant.dleq_verify(x, a, b, c, p, g=g, messages=m),
        ),
        ("ufsecp-dleq", [65] * 4 + [64], 4, lambda x, g, b, a, c, p: ufsecp_formats.dleq_verify(x, g, a, b, c, p)),
        ("knowledge", [32, 65, 64], 0, ufsecp_formats.knowledge_verify),
        ("frost", [33] * 3 + [32] * 3 + [1, 1], 3, frost_partials),
    ],
)
def test_samples_are_valid_until_damaged(context, kind, sizes, damaged, verify):
    columns = np.hsplit(secant.proof_samples(context, kind, 2, seed=5), np.cumsum(sizes)[:-1])
    columns[damaged][1, -1] ^= 1
    assert list(verify(context, *columns)) == [VALID, INVALID]


def test_there_are_no_range_proofs(context):
    assert not {"range_verify", "polynomial_check"} & set(dir(ufsecp_formats))
    for kind in "range", "polynomial":
        with pytest.raises(ValueError, match="^kind: "):
            secant.proof_samples(context, kind, 1)


def test_keys_and_tweaks(context):
    assert list(secant.keys_validate(context, [be(G[0]), compressed(G), be(P)])) == [VALID, VALID, MALFORMED]
    total = secant.keys_sum(context, [2, be(3), -1], [compressed(times(k)) for k in (5, 7, 9)])
    assert (bytes(total.partial), list(total.verdicts)) == (compressed(times(31)), [VALID, VALID, MALFORMED])
    x, y = times(11)
    verdicts = secant.tweak_verify(context, [be(G[0])] * 2, [10, 10], [be(x)] * 2, parities=[y % 2, 1 - y % 2])
    assert list(verdicts) == [VALID, INVALID]
    output = times(1 + int.from_bytes(tagged(b"TapTweak", be(G[0]))))
    assert secant.taproot_verify(context, [be(G[0])], None, [be(output[0])]).all_valid


def test_frost_shares(context, shared):
    case = json.loads((shared / "vectors/secp256k1/rfc9591_frost_secp256k1_sha256.json").read_text())
    secrets = {one["identifier"]: int(one["participant_share"], 16) for one in case["inputs"]["participant_shares"]}
    first, second = case["round_one_outputs"]["outputs"], case["round_two_outputs"]["outputs"]
    verdicts = secant.frost_verify_shares(
        context,
        signers=[2],
        group_keys=[bytes.fromhex(case["inputs"]["group_public_key"])],
        messages=[bytes.fromhex(case["inputs"]["message"])],
        identifiers=[one["identifier"] for one in first],
        hiding_commitments=[bytes.fromhex(one["hiding_nonce_commitment"]) for one in first],
        binding_commitments=[bytes.fromhex(one["binding_nonce_commitment"]) for one in first],
        public_keys=[compressed(times(secrets[one["identifier"]])) for one in first],
        shares=[bytes.fromhex(second[0]["sig_share"]), flipped(bytes.fromhex(second[1]["sig_share"]))],
    )
    assert list(verdicts) == [VALID, INVALID]


def test_traces(context):
    samples = secant.ecdsa_samples(context, 1)
    trace = secant.ecdsa_trace(context, *samples).values.reshape(11, 32)
    assert int.from_bytes(trace[5]) == pow(int.from_bytes(samples.signatures[0, 32:]), -1, N)
    message, key, signature = samples = secant.schnorr_samples(context, 1)
    challenge = tagged(b"BIP0340/challenge", bytes(signature)[:32] + bytes(key) + bytes(message))
    assert bytes(secant.schnorr_trace(context, *samples).values)[-32:] == challenge


def test_primitives(context):
    a, b = [be(P - 5)[::-1]], [be(7)[::-1]]
    for name, value in {"add": 2, "subtract": -12, "multiply": -35}.items():
        assert bytes(secant.secp256k1_apply(context, name, "field", a, b))[::-1] == be(value % P)
    for name, value in {"square": 49, "invert": pow(7, -1, N), "batch-invert": pow(7, -1, N), "double": 14}.items():
        assert bytes(secant.secp256k1_apply(context, name, "scalar", b))[::-1] == be(value)


def test_silent_payments(context):
    wallet = secant.Wallet(be(1234), compressed(times(5678)), labels=[3])
    tweak, first, offset = silent_payment(1234, 5678, 11)
    _, second, labelled = silent_payment(1234, 5678, 11, k=1, label=3)
    assert rows(secant.bip352_outputs(context, wallet, [tweak]).values) == [first]
    with secant.Scanner(context) as scanner:
        verdicts = scanner.append([compressed(G), b"bad", tweak], [first, first, second + be(1) + first])
        assert (list(verdicts), len(scanner), scanner.outputs) == ([VALID, MALFORMED, VALID], 3, 4)
        found = scanner.scan(wallet)
        assert found == [
            secant.Payment(2, 2, 0, None, True, first, offset),
            secant.Payment(2, 0, 1, 3, True, second, labelled),
        ]
        assert scanner.scan(wallet, first=1, count=1) == []
        scanner.truncate(2)
        assert scanner.scan(wallet) == []
    assert "secret" not in repr((wallet, found))


def test_several_spend_keys_label_points_and_tags(context):
    keys = secant.ScanKeys(be(1234), [compressed(times(9)), compressed(times(5678))], [3], [compressed(times(70))])
    tweak, first, offset = silent_payment(1234, 5678 + 70, 11)
    _, second, labelled = silent_payment(1234, 9, 11, k=1, label=3)
    derived = rows(secant.bip352_outputs(context, keys, [tweak]).values)
    assert (len(derived), derived[0], derived[5]) == (6, silent_payment(1234, 9, 11)[1], first)
    with secant.Scanner(context) as whole, secant.Scanner(context, output_size=8) as short:
        assert whole.append([tweak] * 2, [b"", second + first], tags=[5, 2**64 - 1]).all_valid
        assert whole.scan(keys) == [
            secant.Payment(1, 1, 0, None, True, first, offset, spend_key=1, label_point=0, tag=2**64 - 1),
            secant.Payment(1, 0, 1, 3, True, second, labelled, tag=2**64 - 1),
        ]
        assert short.append_prefixes([tweak], [first[:8]], tags=[840_000]).all_valid
        assert [(found.tag, found.confirmed) for found in short.scan(keys)] == [(840_000, False)]
        with pytest.raises(ValueError, match="keeps 8 bytes"):
            short.append([tweak], [first], tags=[1])
        with pytest.raises(ValueError, match="tags: expected 1 items"):
            whole.append([tweak], [first], tags=[1, 2])


def test_whole_keys_never_count_as_four_prefixes(context):
    tweak, output, offset = silent_payment(1234, 5678, 11)
    short, whole = secant.Scanner(context, output_size=8), secant.Scanner(context)
    with pytest.raises(ValueError, match="append_prefixes"):
        short.append([tweak], [output])
    with pytest.raises(ValueError, match="append"):
        whole.append_prefixes([tweak], [output[:8] * 4])
    assert len(short) == len(whole) == 0
    assert short.append_prefixes([tweak], [bytes(8) + output[:8]]).all_valid
    assert short.outputs == 2
    found = short.scan(secant.Wallet(be(1234), compressed(times(5678))))
    assert found == [secant.Payment(0, 1, 0, None, False, output, offset)]


def test_tweaks_of_transactions(context):
    keys, outpoint = compressed(times(2)) + compressed(times(3)), bytes(range(36))
    factor = int.from_bytes(tagged(b"BIP0352/Inputs", outpoint + compressed(times(5))))
    tweaks = secant.bip352_tweaks(context, [keys, b""], [outpoint] * 2)
    assert (bytes(tweaks.partial[0]), list(tweaks.verdicts)) == (compressed(times(5 * factor % N)), [VALID, INVALID])
