"""Arrow arrays as columns."""

import hashlib

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import secant
from secant._batch import items_of
from support import N, be, compressed, flipped, rows, signature_columns, silent_payment, times

VALID, INVALID, MALFORMED = secant.Verdict
FORMS = [
    pa.binary(),
    pa.large_binary(),
    pa.binary(33),
    pa.binary_view(),
    pa.dictionary(pa.int32(), pa.binary()),
    pa.list_(pa.uint8()),
    pa.large_list(pa.uint8()),
    pa.list_(pa.uint8(), 33),
]


class Foreign:
    """An array of a library that only speaks Arrow's protocol."""

    def __init__(self, array):
        self.__arrow_c_array__ = array.__arrow_c_array__


def test_a_real_block_is_verified_from_parquet(context, shared, tmp_path):
    messages, keys, signatures = signature_columns(shared / "samples/bitcoin-866342-ecdsa.csv")
    messages[3], messages[700], keys[701], signatures[1499] = flipped(messages[3]), None, keys[701][1:], None
    table = {"message": pa.array(messages, pa.binary(32)), "key": keys, "signature": signatures}
    pq.write_table(pa.table(table), tmp_path / "block.parquet", row_group_size=400)
    columns = pq.read_table(tmp_path / "block.parquet").columns
    assert columns[0].num_chunks > 1
    verdicts = secant.ecdsa_verify(context, *columns)
    bad = {i: verdict for i, verdict in enumerate(verdicts) if not verdict}
    assert (len(verdicts), bad) == (1500, {3: INVALID, 700: MALFORMED, 701: MALFORMED, 1499: MALFORMED})


@pytest.mark.parametrize("form", FORMS, ids=str)
def test_each_form_gives_what_a_list_gives(context, form):
    keys = [compressed(times(k)) for k in range(1, 8)]
    array = pa.array([*keys, None, keys[0]], form)
    digests = [hashlib.sha256(key).digest() for key in keys]
    for column in array[2:7], pa.chunked_array([array[2:3], array[:0], array[3:7]]), Foreign(array[2:7]):
        assert rows(secant.hash_all(context, "sha256", column)) == digests[2:]
    assert list(secant.keys_validate(context, array[6:])) == [VALID, MALFORMED, VALID]
    assert len(secant.keys_validate(context, pa.chunked_array([], form))) == 0


def test_the_bytes_are_read_where_they_lie():
    fixed, varied = pa.array([b"ab", b"cd", b"ef"], pa.binary(2)), pa.array([b"a", b"bcd"])
    assert items_of("x", pa.chunked_array([fixed[1:]])).ctypes.data == fixed.buffers()[1].address + 2
    (chunk,) = items_of("x", varied).chunks
    assert chunk.data.ctypes.data == varied.buffers()[2].address


def test_a_null_is_never_taken_for_an_empty_message(context):
    messages, secrets = pa.array([b"", None]), [be(5)] * 2
    signed = secant.schnorr_sign(context, messages, secrets)
    assert (list(signed.verdicts), signed.partial[1].any()) == ([VALID, MALFORMED], False)
    keys, signatures = [be(times(5)[0])] * 2, signed.partial[[0, 0]]
    assert list(secant.schnorr_verify(context, messages, keys, signatures)) == [VALID, MALFORMED]
    with pytest.raises(ValueError, match=r"messages\[1\]: it is null"):
        secant.hash_all(context, "sha256", messages)
    with pytest.raises(ValueError, match=r"plaintexts\[1\]: it is null"):
        secant.aead_seal(context, secrets, [bytes(12)] * 2, messages)
    sealed = secant.aead_seal(context, secrets, [bytes(12)] * 2, pa.array([b"", b"text"])).values
    assert secant.aead_open(context, secrets, [bytes(12)] * 2, sealed).values == [b"", b"text"]


def test_a_null_leaves_out_what_is_optional_and_integers_are_numbers(context):
    keys, roots = [be(times(5)[0])] * 2, [b"", be(9)]
    made = secant.taproot_public_keys(context, keys, roots, key_size=33).values
    nullable, parity = pa.array([None, be(9)], pa.binary(32)), int(made[1, 0]) - 2
    assert secant.taproot_verify(context, keys, nullable, made[:, 1:], parities=pa.array([None, parity])).all_valid
    wrong = pa.chunked_array([made[:, 0] == 2])
    assert secant.taproot_verify(context, keys, nullable, made[:, 1:], parities=wrong).invalid.all()

    children = [secant.bip32_children_private(context, be(5), be(6), i).values for i in ([1, 2], pa.array([1, 2]))]
    assert np.array_equal(*children)
    with pytest.raises(ValueError, match=r"indices\[1\]: it is null"):
        secant.bip32_children_private(context, be(5), be(6), pa.array([1, None]))


def test_a_list_of_outputs_is_a_row_of_the_scanner(context):
    tweak, output, _ = silent_payment(3, 4, 5)
    scanner = secant.Scanner(context)
    outputs = pa.array([[output], [], [be(N), output]], pa.list_(pa.binary(32)))[1:]
    scanner.append(pa.array([tweak] * 2), outputs).require_valid()
    (payment,) = scanner.scan(secant.Wallet(be(3), compressed(times(4))))
    assert (payment.row, payment.output) == (1, 1)


def test_other_types_are_refused_by_name(context):
    for column in pa.array(["02" * 33]), pa.array([2]), pa.array([[2]]), pa.table({"key": [b"2"]}):
        with pytest.raises(TypeError, match="keys: expected an Arrow array of binary values"):
            secant.keys_validate(context, column)
    with pytest.raises(ValueError, match="keys: a list in it has a null"):
        secant.keys_validate(context, pa.array([[be(1), None]], pa.list_(pa.binary(32))))
