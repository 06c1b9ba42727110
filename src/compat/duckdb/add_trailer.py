"""Makes a shared library into an unsigned DuckDB extension, which ends with 512 bytes that say what it is for."""

import sys
from pathlib import Path

PLATFORMS = {"x86_64": "linux_amd64", "aarch64": "linux_arm64"}
FORMAT, SIGNATURE = "4", bytes(256)


def main(library: str, extension: str, processor: str, duckdb_version: str, own_version: str) -> None:
    fields = "", "", "", "CPP", f"v{own_version}", f"v{duckdb_version}", PLATFORMS[processor], FORMAT
    trailer = b"".join(field.encode().ljust(32, b"\0") for field in fields) + SIGNATURE
    Path(extension).unlink(missing_ok=True)  # a server may have the old file mapped
    Path(extension).write_bytes(Path(library).read_bytes() + trailer)


if __name__ == "__main__":
    main(*sys.argv[1:])
