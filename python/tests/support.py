"""What the tests share: oracles in plain Python, and inputs."""

import csv
import hashlib
import os
import subprocess
import sys
import textwrap

import pytest

P = 2**256 - 2**32 - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
G = (
    0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
    0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
)
BLS_R = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001


def skip(reason):
    (pytest.fail if os.environ.get("SECANT_TEST_NO_SKIP") else pytest.skip)(reason)


def add(a, b, p=P):
    """On y^2 = x^3 + b, with (0, 0) for infinity."""
    if (0, 0) in (a, b):
        return b if a == (0, 0) else a
    if a[0] == b[0] and (a[1] + b[1]) % p == 0:
        return (0, 0)
    slope = 3 * a[0] ** 2 * pow(2 * a[1], -1, p) if a == b else (b[1] - a[1]) * pow(b[0] - a[0], -1, p)
    x = (slope**2 - a[0] - b[0]) % p
    return x, (slope * (a[0] - x) - a[1]) % p


def times(k, point=G, p=P):
    total = (0, 0)
    for bit in bin(k)[2:]:
        total = add(total, total, p)
        if bit == "1":
            total = add(total, point, p)
    return total


def be(number):
    return number.to_bytes(32, "big")


def compressed(point):
    return bytes([2 + point[1] % 2]) + be(point[0])


def tagged(tag, data):
    return hashlib.sha256(hashlib.sha256(tag).digest() * 2 + data).digest()


def silent_payment(scan_secret, spend_secret, tweak_secret, k=0, label=None):
    """BIP-352: a transaction's tweak, the output that pays the wallet, and that output's secret offset."""
    shared = compressed(times(scan_secret * tweak_secret % N))
    offset = int.from_bytes(tagged(b"BIP0352/SharedSecret", shared + k.to_bytes(4, "big")))
    if label is not None:
        offset += int.from_bytes(tagged(b"BIP0352/Label", be(scan_secret) + label.to_bytes(4, "big")))
    return compressed(times(tweak_secret)), be(times((spend_secret + offset) % N)[0]), be(offset % N)


def random_blob(random):
    return b"".join(be(random.randrange(BLS_R)) for _ in range(4096))


def flipped(data, at=-1):
    changed = bytearray(data)
    changed[at] ^= 1
    return bytes(changed)


def rows(array):
    return [bytes(row) for row in array]


def signature_columns(path):
    with path.open() as file:
        table = list(csv.DictReader(file))
    return [[bytes.fromhex(row[name]) for row in table] for name in ("message", "public key", "signature")]


def run_python(code):
    """The output of a new process, which must end well and quietly."""
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()
