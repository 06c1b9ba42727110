"""Times the two ways in which Frigate scans, on distinct random tweaks, and checks what they find.

duckdb      ufsecp_scan with two labels, over a table in memory whose rows have two outputs
multispend  libufsecp's bip352_scan_batch_multispend, with 11 spend keys and with one
"""

import argparse
import ctypes
import hashlib
import importlib
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from ctypes import byref, c_char_p, c_size_t, c_void_p
from pathlib import Path
from typing import Any

N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
SCAN_SECRET, SPEND_SECRETS = N // 3, [N // 5 + i for i in range(11)]
UFSECP_BACKENDS = {"cuda": 1, "opencl": 2, "cpu": 16}
#: One row in this many pays, or is checked.
SPACING = 4096


class Column(ctypes.Structure):
    _fields_ = (("data", c_char_p), ("size", c_size_t), ("stride", c_size_t), ("items", c_void_p))


class Output(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("size", c_size_t), ("stride", c_size_t))


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SystemExit(otherwise)


class Keys:
    """Makes payments apart from the scanner, from the secrets of their tweaks."""

    def __init__(self, libraries: Path, device: str) -> None:
        self.library, self.context = ctypes.CDLL(str(libraries / "libsecant.so")), c_void_p()
        status = self.library.secant_context_create(byref(self.context), device.encode(), c_size_t(0))
        require(status == 0, f"{device} cannot be opened")

    def public(self, secrets: bytes, size: int) -> bytes:
        count = len(secrets) // 32
        keys, verdicts = ctypes.create_string_buffer(count * size), ctypes.create_string_buffer(count)
        arguments = c_size_t(count), Column(secrets, 32), 0, Output(ctypes.addressof(keys), size), verdicts, None
        require(self.library.secant_public_keys(self.context, *arguments) == 0, "keys could not be made")
        return keys.raw

    def of(self, secrets: list[int], size: int) -> list[bytes]:
        keys = self.public(b"".join((secret % N).to_bytes(32, "big") for secret in secrets), size)
        return [keys[i : i + size] for i in range(0, len(keys), size)]

    def prefixes(self, tweak_secrets: bytes, spend_secret: int) -> list[bytes]:
        """For the first tweak of each SPACING."""
        chosen = [int.from_bytes(tweak_secrets[i : i + 32], "big") for i in range(0, len(tweak_secrets), 32 * SPACING)]
        tag = 2 * hashlib.sha256(b"BIP0352/SharedSecret").digest()
        shared = self.of([secret * SCAN_SECRET for secret in chosen], 33)
        offsets = [int.from_bytes(hashlib.sha256(tag + point + bytes(4)).digest(), "big") for point in shared]
        return [key[:8] for key in self.of([spend_secret + offset for offset in offsets], 32)]


def median_seconds(work: Callable[[], object], check: Callable[[], None], samples: int) -> float:
    times = []
    for _ in range(1 + samples):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
        check()
    return statistics.median(times[1:])


def raw_point(key: bytes) -> bytes:
    return key[32:0:-1] + key[:32:-1]


def append_rows(database: Any, keys: Keys, count: int, spend_secrets: list[int]) -> list[bytes]:
    """Returns the tweaks of the rows that pay, to each of those keys in turn."""
    secrets = os.urandom(32 * count)
    points = keys.public(secrets, 65)
    paying = [raw_point(points[i : i + 65]) for i in range(0, len(points), 65 * SPACING)]
    to_each = [keys.prefixes(secrets, secret) for secret in spend_secrets]
    paid = [int.from_bytes(to_each[i % len(to_each)][i], "big", signed=True) for i in range(len(paying))]
    with tempfile.NamedTemporaryFile("w") as file:
        print(points[::-1].hex("\n", 65), file=file, flush=True)  # a line has y and x, little-endian, and 04
        database.execute(
            """INSERT INTO tweak SELECT unhex(sha256(tweak_key)), 1, tweak_key,
                   [(hash(tweak_key) >> 1)::BIGINT, coalesce(prefix, (hash(tweak_key, 1) >> 1)::BIGINT)]
               FROM (SELECT unhex(line[65:128] || line[1:64]) AS tweak_key
                     FROM read_csv(?, columns = {line: VARCHAR}, header = false, auto_detect = false))
               LEFT JOIN (SELECT unnest(?) AS tweak_key, unnest(?) AS prefix) USING (tweak_key)""",
            [file.name, paying, paid],
        )
    return paying


def time_duckdb(keys: Keys, libraries: Path, device: str, rows: int, samples: int) -> None:
    os.environ["SECANT_DEVICE"] = device
    config = {"allow_unsigned_extensions": True, "autoinstall_known_extensions": False}
    database = importlib.import_module("duckdb").connect(config=config)
    database.load_extension(str(libraries / "ufsecp.duckdb_extension"))
    database.execute("SET enable_progress_bar = false")
    database.execute("CREATE TABLE tweak (txid BLOB, height INTEGER, tweak_key BLOB, outputs BIGINT[])")
    spend_secret, label_secrets, block = SPEND_SECRETS[0], [7, 8], 1 << 20
    paid_to = [spend_secret + label for label in (0, *label_secrets)]
    paying = [
        one for first in range(0, rows, block) for one in append_rows(database, keys, min(block, rows - first), paid_to)
    ]
    spend_key, *labels = map(raw_point, keys.of([spend_secret, *label_secrets], 65))
    found: list[tuple[bytes]] = []

    def scan() -> None:
        query = "SELECT tweak_key FROM ufsecp_scan((SELECT txid, height, tweak_key, outputs FROM tweak), ?, ?, ?)"
        found[:] = database.execute(query, [SCAN_SECRET.to_bytes(32, "little"), spend_key, labels]).fetchall()

    def check() -> None:
        require(sorted(tweak for (tweak,) in found) == sorted(paying), "the scan gave wrong rows")

    seconds = median_seconds(scan, check, samples)
    backend = database.execute("SELECT ufsecp_backend()").fetchone()[0]
    print(f"ufsecp_scan on {backend}, {rows} rows: {seconds * 1e3:.1f} ms, {rows / seconds / 1e6:.3g} million a second")


def time_multispend(keys: Keys, libraries: Path, device: str, rows: int, samples: int) -> None:
    library, context = ctypes.CDLL(str(libraries / "libufsecp.so")), c_void_p()
    require(
        library.ufsecp_gpu_ctx_create(byref(context), UFSECP_BACKENDS[device], 0) == 0, f"{device} cannot be opened"
    )
    secrets = os.urandom(32 * rows)
    tweaks, spend_keys = keys.public(secrets, 33), b"".join(keys.of(SPEND_SECRETS, 33))
    expected = [[int.from_bytes(one, "big") for one in keys.prefixes(secrets, spend)] for spend in SPEND_SECRETS]

    def seconds_with(spends: int) -> float:
        prefixes = (ctypes.c_uint64 * (rows * spends))()
        arguments = SCAN_SECRET.to_bytes(32, "big"), spend_keys, c_size_t(spends), tweaks, c_size_t(rows), prefixes

        def check() -> None:
            require([prefixes[i :: spends * SPACING] for i in range(spends)] == expected[:spends], "a prefix is wrong")
            ctypes.memset(prefixes, 0, ctypes.sizeof(prefixes))

        return median_seconds(
            lambda: library.ufsecp_gpu_bip352_scan_batch_multispend(context, *arguments), check, samples
        )

    one, many = seconds_with(1), seconds_with(len(SPEND_SECRETS))
    print(f"multispend on {device}, {rows} tweaks: {one * 1e3:.1f} ms with one key, {many * 1e3:.1f} ms with 11")
    print(f"ratio {many / one:.2f}")


def main() -> None:
    jobs = {"duckdb": (time_duckdb, 1 << 25), "multispend": (time_multispend, 1 << 20)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--device", choices=UFSECP_BACKENDS, default="cuda")
    parser.add_argument("--size", type=int, help="rows; by default 2^25 for duckdb and 2^20 for multispend")
    parser.add_argument("--samples", type=int, default=3, help="after one run to warm up")
    parser.add_argument("--libraries", type=Path, default=Path(__file__).resolve().parents[2] / "build/lib")
    options = parser.parse_args()
    job, size = jobs[options.job]
    libraries = options.libraries.resolve()
    job(Keys(libraries, options.device), libraries, options.device, options.size or size, options.samples)


if __name__ == "__main__":
    main()
