import json
import re
import runpy
from pathlib import Path

import pytest
from support import run_python

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "output"),
    [
        (
            "wallet_server",
            "975 transactions can hold a silent payment. The first wallet is paid in tx17, at height 840000. "
            "The second wallet is paid in tx923, at height 840000.",
        ),
        ("ethereum_client", "Column 70 is invalid. The blobs are recovered: True"),
    ],
)
def test_example(name, output):
    assert run_python((ROOT / f"examples/python/{name}.py").read_text()) == output.split()


def as_bitcoin_core_gives_it(spend):
    """The vectors have a witness as a transaction does, with short lengths alone."""
    rest, witness = bytes.fromhex(spend["txinwitness"])[1:], []
    while rest:
        witness.append(rest[1 : 1 + rest[0]].hex())
        rest = rest[1 + rest[0] :]
    return spend | {"scriptSig": {"hex": spend["scriptSig"]}, "txinwitness": witness}


def test_the_wallet_server_takes_the_tweaks_that_the_bip_takes(context, shared):
    cases = json.loads((shared / "vectors/secp256k1/bip352_send_and_receive.json").read_text())
    receivers = [receiver for case in cases for receiver in case["receiving"]]
    vout = [{"scriptPubKey": {"hex": "5120" + "11" * 32}}]
    block = [{"vin": [*map(as_bitcoin_core_gives_it, one["given"]["vin"])], "vout": vout} for one in receivers]
    later_segwit = block[0]["vin"][0] | {"prevout": {"scriptPubKey": {"hex": "52020000"}}}
    passed_over = [block[0] | {"vout": []}, block[0] | {"vin": [*block[0]["vin"], later_segwit]}]
    tweaks = runpy.run_path(str(ROOT / "examples/python/wallet_server.py"))["tweaks"]
    expected = [one["expected"]["tweak"] for one in receivers]
    assert None in expected
    found = tweaks(context, {"tx": [{}, *passed_over, *block]})
    assert [tweak.hex() for _, tweak in found] == [tweak for tweak in expected if tweak]
    assert tweaks(context, {"tx": [{}]}) == []


def test_the_manuals_code_prints_what_it_says():
    code = "".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL))
    promised = " ".join(re.findall(r"^print\(.*  # (.*)$", code, re.MULTILINE)).split()
    assert promised
    assert run_python(code) == promised
