"""The readers under secant.ray, which need no cluster."""

import random
import re
import subprocess
from pathlib import Path

import pyarrow as pa
import pytest
import secant
from secant.ray._cells import as_points, decode, decode_keys
from secant.ray._csv import read_csv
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
        '"Cold" wallets\n2024,,\nmessage,public key,"a\nnote"\n "0012" ,\t"ab"\t,5" disk\n1e10,cd,"paid\n1, 2 and 3"',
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
        ("", " .*header"),
        ("message,key\n01,02\n", " .*header .*public key"),
        ("message,public key,Message\n01,02,03\n", "1: there must be one column 'message'"),
        ('message,public key,note\n01,02,x\n03,04,"open\n05,06,y\n', "3: the row has a stray quote"),
        ('message,public key,note\n01,02,"cold" wallet\n03,04,x\n05,06,a "b"\n', "2: the row has a stray quote"),
        ('message,public key,note\n01,02,"\n03,04,"\n', "2: a quoted cell takes in the next lines"),
        ("Title\n01,02\nmessage,public key\n", "2: this line reads as data, but the header is below it"),
        ('message,public key,"note\n01,02,5"\n', "2: this line reads as data, but a stray quote"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused(tmp_path, content, cause):
    with pytest.raises(ValueError, match=f"table.csv:{cause}"):
        read(tmp_path, content)


def test_random_files_are_read_as_the_command_reads_them(tmp_path):
    """Each row is a valid signature or malformed, so the command's verdicts show which cells it found."""
    made = secant.schnorr_samples(secant.Context("cpu"), 1, 1)
    cells = [column[0].tobytes().hex() for column in made]
    notes = ["", "ok", '"', '5"', '"a', '"a" b', '"a,\nb"', ' "a""b" ', "x,y"]
    generator, path, refused = random.Random(1), tmp_path / "table.csv", 0
    for _ in range(60):
        lines = [",".join([*cells[: generator.choice([2, 3, 3, 3])], generator.choice(notes)]) for _ in range(3)]
        lines.insert(generator.choice([0] * 9 + [1]), "message,public key,signature,note")
        path.write_bytes(generator.choice(["\n", "\r\n", "\r"]).join(lines).encode())
        arguments = [Path(secant.__file__).parent / "bin/secant", "--device", "cpu", "verify", "schnorr", path]
        command = subprocess.run(arguments, capture_output=True, text=True)
        if command.returncode == 2:
            refused += 1
            with pytest.raises(ValueError, match=re.findall(r"table.csv:\d+:", command.stderr)[-1]):
                list(read_csv(str(path), ["message", "public key", "signature"]))
            continue
        (block,) = read_csv(str(path), ["message", "public key", "signature"])
        found = [list(row.values())[2:] == cells for row in block.to_pylist()]
        assert found == [line.endswith(",valid") for line in command.stdout.splitlines()[1:]], lines
    assert 10 < refused < 50


def test_keys_without_a_prefix_or_in_x509():
    x, y = be(1), be(2)
    algorithm = bytes.fromhex("301006072a8648ce3d020106052b8104000a")
    keys = [x + y, b"\x30\x56" + algorithm + b"\3\x42\0\4" + x + y, b"\x30\x36" + algorithm + b"\3\x22\0\2" + x]
    assert as_points([*keys, b"\2" + x, bytes(88)]) == [b"\4" + x + y] * 2 + [b"\2" + x] * 2 + [bytes(88)]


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
        items, bad = decode_keys("outputs", pa.chunked_array([[cell, cell[:0], None]]), 32)
        assert (items, bad.tolist()) == ([a + b, b"", b""], [False, False, True])
    assert decode_keys("outputs", pa.chunked_array([[[a[:31], b + b"x"]]]), 32).bad.all()
