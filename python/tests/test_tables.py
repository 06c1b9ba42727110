"""The readers under secant.ray, which need no cluster."""

import pyarrow as pa
import pytest
from secant.ray._cells import decode, decode_keys
from secant.ray._files import read_csv
from support import be, rows


def read(tmp_path, content):
    path = tmp_path / "table.csv"
    path.write_bytes(content.encode())
    return [
        list(row.values())[1:] for block in read_csv(str(path), ["message", "public key"]) for row in block.to_pylist()
    ]


@pytest.mark.parametrize(
    "content",
    [
        "message,public key\n0012,ab\n1e10,cd",
        "\ufeffPublic_Key;note;MESSAGE\r\nab;x,y;0012\r\n;;\r\n\r\ncd;;1e10\r\n",
        'A title, with "a quote\n\nmessage\tpublic-key\n"0012"\t"ab"\n1e10\tcd\t\n',
        "message | public key\r0012| ab\r1e10| cd\r",
    ],
)
def test_files_as_users_save_them(tmp_path, content):
    assert read(tmp_path, content) == [[1, "0012", "ab"], [2, "1e10", "cd"]]


def test_a_ragged_row_fails_alone(tmp_path):
    assert read(tmp_path, "message,public key\n01\n02,03,04\n05,06\n") == [
        [1, "01", None],
        [2, None, None],
        [3, "05", "06"],
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "header"),
        ("message,key\n01,02\n", "header .*public key"),
        ("message,public key,Message\n01,02,03\n", "one each"),
        ('message,public key,note\n01,02,x\n03,04,"open\n05,06,y\n', "row 2 has a stray quote"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused(tmp_path, content, cause):
    with pytest.raises(ValueError, match=f"table.csv: .*{cause}"):
        read(tmp_path, content)


@pytest.mark.parametrize(
    "array",
    [
        pa.array([b"xx", b"\0\1", b"\xab\xcd"]),
        pa.array([b"xx", b"\0\1", b"\xab\xcd"], pa.binary(2)),
        pa.array([b"xx", b"\0\1", b"\xab\xcd"], pa.binary_view()),
        pa.array(["", "0001", "ABcd"]),
        pa.array(["", "0x0001", "0xabcd"], pa.large_string()),
        pa.array(["", " 0X0001", "abcd "]),
        pa.array(["", "0001", "abcd"]).dictionary_encode(),
    ],
)
def test_every_type_of_column_gives_the_same_items(array):
    items, bad = decode("a", pa.chunked_array([array]).slice(1), (2,))
    assert (rows(items), bad.tolist()) == ([b"\0\1", b"\xab\xcd"], [False, False])


def test_bad_cells_are_marked():
    for cells in ["0001", "00zz"], ["0001", None], ["0001", "001"], ["0001", "00é"]:
        assert decode("a", pa.chunked_array([cells]), (2,)).bad.tolist() == [False, True]
    assert decode("a", pa.chunked_array([["000", "001"]]), (3,)).bad.all()
    with pytest.raises(TypeError, match="'a' must be binary or hexadecimal text, not int64"):
        decode("a", pa.chunked_array([[12]]), (2,))


def test_lists_of_keys():
    a, b = be(1), be(2)
    for cell in a + b, [a, b], f"0x{a.hex()}  {b.hex()}", [a.hex(), b.hex()]:
        items, bad = decode_keys("outputs", pa.chunked_array([[cell, cell[:0], None]]))
        assert (items, bad.tolist()) == ([a + b, b"", b""], [False, False, True])
    assert decode_keys("outputs", pa.chunked_array([[[a[:31], b + b"x"]]])).bad.all()
