import os
from pathlib import Path

import duckdb
import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture
def database():
    """With Frigate's table, empty."""
    config = {"allow_unsigned_extensions": True, "autoinstall_known_extensions": False, "threads": 3}
    with duckdb.connect(config=config) as connection:
        connection.load_extension(str(ROOT / "build/lib/ufsecp.duckdb_extension"))
        connection.execute("CREATE TABLE tweak (txid BLOB, height INTEGER, tweak_key BLOB, outputs BIGINT[])")
        yield connection


@pytest.fixture
def published_vectors():
    path = Path(
        os.environ.get("SECANT_SHARED", ROOT.parent / "shared"), "vectors/secp256k1/bip352_send_and_receive.json"
    )
    if not path.exists() and "SECANT_TEST_NO_SKIP" not in os.environ:
        pytest.skip(f"{path} is missing")
    return path
