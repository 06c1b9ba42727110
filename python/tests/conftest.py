import os
import secrets
import subprocess
import sys
from pathlib import Path

import pytest
import secant
from support import skip

os.environ.setdefault("SECANT_DEVICE", "cpu")
# Ray reads these when it is imported. The token is that of the tests' own cluster.
os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_AUTH_MODE="token", RAY_AUTH_TOKEN=secrets.token_hex(32))


@pytest.fixture(scope="session")
def shared():
    folder = Path(os.environ.get("SECANT_SHARED", Path(__file__).parents[2] / "../shared"))
    if not folder.is_dir():
        skip(f"{folder} is missing: set SECANT_SHARED")
    return folder.resolve()


@pytest.fixture(scope="session")
def context():
    return secant.Context()


@pytest.fixture(scope="session")
def kzg(context):
    return secant.Kzg(context, table_bytes=12 << 20)


@pytest.fixture(scope="session")
def circuit(tmp_path_factory):
    """A folder with circuit.zkey, of 8 wires on bn254, and witness-1.wtns to witness-3.wtns."""
    folder = tmp_path_factory.mktemp("circuit")
    command = [sys.executable, "-m", "secant", "bench", "groth16", "-n", "8", "-s", "1", "--write", folder]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder / "groth16-8"


@pytest.fixture(scope="session")
def bn254():
    return secant.Curve("bn254")
