"""A wallet server: keeps the chain's silent-payment tweaks on the device, and scans them for one wallet after another.

    python wallet_server.py wallet.toml BLOCK.json...

Each block is the answer of `bitcoin-cli getblock HASH 3`, and the keys are as for `secant scan`. Without arguments it
makes up a block, with one payment to each of two wallets.
"""

import json
import re
import secrets
import sys
import tomllib
from pathlib import Path
from typing import Any

import secant

Json = dict[str, Any]
#: The internal key of Taproot outputs that have no key path.
UNSPENDABLE = bytes.fromhex("50929b74c1a04954b78b4b6035e97a5e078a5a0f28ec96d547bfee9ace803ac0")
HOST = secant.Context("cpu")


def script(output: Json) -> str:
    return str(output["scriptPubKey"]["hex"])


def is_taproot(output: Json) -> bool:
    return re.fullmatch("5120.{64}", script(output)) is not None


def is_later_segwit(output: Json) -> bool:
    code = bytes.fromhex(script(output))
    return 4 <= len(code) <= 42 and 0x52 <= code[0] <= 0x60 and code[1] == len(code) - 2


def input_key(spend: Json) -> bytes:
    """The key that BIP-352 takes from an input, or nothing."""
    spent, unlocking = script(spend["prevout"]), spend["scriptSig"]["hex"]
    witness = [bytes.fromhex(item) for item in spend.get("txinwitness", [])]
    if is_taproot(spend["prevout"]):
        if len(witness) > 1 and witness[-1].startswith(b"\x50"):
            witness.pop()  # the annex
        return b"" if len(witness) > 1 and witness[-1][1:33] == UNSPENDABLE else bytes.fromhex("02" + spent[4:])
    if re.fullmatch("76a914.{40}88ac", spent):
        # Anyone can add to such an input's script, so its key is known only by its hash.
        found = re.findall(rb"(?=([\x02\x03].{32}))", bytes.fromhex(unlocking), re.DOTALL)
        hashes = secant.hash_all(HOST, "hash160", found)
        return next((key for key, digest in zip(found, hashes, strict=True) if bytes(digest).hex() == spent[6:46]), b"")
    nested = re.fullmatch("a914.{40}87", spent) and re.fullmatch("160014.{40}", unlocking)
    if (nested or re.fullmatch("0014.{40}", spent)) and witness and len(witness[-1]) == 33:
        return witness[-1]
    return b""


def outpoints(transaction: Json) -> bytes:
    return b"".join(bytes.fromhex(i["txid"])[::-1] + i["vout"].to_bytes(4, "little") for i in transaction["vin"])


def taproot_outputs(transaction: Json) -> bytes:
    return b"".join(bytes.fromhex(script(output)[4:]) for output in transaction["vout"] if is_taproot(output))


def tweaks(context: secant.Context, block: Json) -> list[tuple[Json, bytes]]:
    """The transactions that can hold a silent payment, each with its tweak."""
    chosen = [
        transaction
        for transaction in block["tx"][1:]  # the first is the coinbase
        if taproot_outputs(transaction) and not any(is_later_segwit(spend["prevout"]) for spend in transaction["vin"])
    ]
    keys = [b"".join(map(input_key, transaction["vin"])) for transaction in chosen]
    made = secant.bip352_tweaks(context, keys, [outpoints(transaction) for transaction in chosen])
    # Most blocks have transactions without an eligible input. Those are invalid here, and the BIP passes them over.
    return [(one, bytes(made.partial[i])) for i, one in enumerate(chosen) if made.verdicts.valid[i]]


def made_up(context: secant.Context) -> tuple[dict[str, secant.Wallet], list[Json]]:
    def output(prefix: str, key: bytes) -> Json:
        return {"scriptPubKey": {"hex": prefix + key.hex()}}

    keys = [bytes(key) for key in secant.public_keys(context, [secrets.token_bytes(32) for _ in range(1000)]).values]
    block: Json = {"height": 840_000, "tx": [{"txid": "coinbase"}]}
    for i, key in enumerate(keys):
        spent = output("0020" if i % 40 == 39 else "5120", key[1:])  # the first is a script's hash, and has no key
        spend = {"txid": secrets.token_hex(32), "vout": 0, "scriptSig": {"hex": ""}, "prevout": spent}
        block["tx"].append({"txid": f"tx{i}", "vin": [spend], "vout": [output("5120", secrets.token_bytes(32))]})
    wallets = {name: secant.Wallet(secrets.token_bytes(32), keys.pop()) for name in ("first", "second")}
    rows = tweaks(context, block)
    for wallet, (transaction, tweak) in zip(wallets.values(), (rows[17], rows[900]), strict=True):
        transaction["vout"].append(output("5120", bytes(secant.bip352_outputs(context, wallet, [tweak]).values[0])))
    return wallets, [block]


def from_files(keys_file: str, *block_files: str) -> tuple[dict[str, secant.Wallet], list[Json]]:
    keys = tomllib.loads(Path(keys_file).read_text())
    wallet = secant.Wallet(bytes.fromhex(keys["scan_secret"]), bytes.fromhex(keys["spend_public"]))
    return {"given": wallet}, [json.loads(Path(name).read_text()) for name in block_files]


def main() -> None:
    context = secant.Context()
    wallets, blocks = from_files(*sys.argv[1:]) if sys.argv[1:] else made_up(context)
    with secant.Scanner(context) as scanner:
        txids = []
        for block in blocks:
            rows = tweaks(context, block)
            outputs = [taproot_outputs(transaction) for transaction, _ in rows]
            scanner.append([tweak for _, tweak in rows], outputs, tags=[block["height"]] * len(rows)).require_valid()
            txids += [transaction["txid"] for transaction, _ in rows]
        print(f"{len(scanner)} transactions can hold a silent payment.")
        for name, wallet in wallets.items():
            for payment in scanner.scan(wallet):
                print(f"The {name} wallet is paid in {txids[payment.row]}, at height {payment.tag}.")


if __name__ == "__main__":
    main()
