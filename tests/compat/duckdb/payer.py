"""BIP-352's outputs in plain Python, and keys in the forms that Frigate passes."""

import hashlib

P = 2**256 - 2**32 - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141


def lift(key):
    x = int.from_bytes(key[1:], "big")
    y = pow(x**3 + 7, (P + 1) // 4, P)
    return x, y if y % 2 == key[0] % 2 else P - y


G = lift(bytes.fromhex("0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"))


def add(a, b):
    if a is None or b is None:
        return a or b
    if a[0] == b[0] and a[1] != b[1]:
        return None
    slope = 3 * a[0] ** 2 * pow(2 * a[1], -1, P) if a == b else (b[1] - a[1]) * pow(b[0] - a[0], -1, P)
    x = (slope**2 - a[0] - b[0]) % P
    return x, (slope * (a[0] - x) - a[1]) % P


def times(k, point=G):
    total = None
    for bit in f"{k % N:b}":
        total = add(add(total, total), point if bit == "1" else None)
    return total


def compressed(point):
    return bytes([2 + point[1] % 2]) + point[0].to_bytes(32, "big")


def raw(point):
    return point[0].to_bytes(32, "little") + point[1].to_bytes(32, "little")


def prefix(x_only):
    return int.from_bytes(x_only[:8], "big", signed=True)


def tagged(tag, data):
    return int.from_bytes(hashlib.sha256(2 * hashlib.sha256(tag).digest() + data).digest(), "big")


class Wallet:
    def __init__(self, scan_secret, spend_secret):
        self.scan_secret, self.spend_point = scan_secret, times(spend_secret)
        self.scan_key, self.spend_key = scan_secret.to_bytes(32, "little"), raw(self.spend_point)

    def label(self, m):
        return times(tagged(b"BIP0352/Label", self.scan_secret.to_bytes(32, "big") + m.to_bytes(4, "big")))

    def output(self, tweak, label=None):
        """The output for k = 0, as a point."""
        t = tagged(b"BIP0352/SharedSecret", compressed(times(self.scan_secret, tweak)) + bytes(4))
        return add(add(times(t), self.spend_point), label)

    def paid(self, tweak, label=None):
        return prefix(compressed(self.output(tweak, label))[1:])
