import pyarrow as pa
import ray
import secant.ray
from eth_account import Account
from py_ecc.bls import G2ProofOfPossession as Bls


def test_sets_and_transactions_each_fail_alone(cluster):
    keys, signature = [Bls.SkToPk(1).hex(), Bls.SkToPk(2).hex()], Bls.Sign(3, b"\7")
    account = Account.from_key(bytes(31) + b"\1")
    signed = account.sign_transaction({"nonce": 0, "gas": 21000, "gasPrice": 1, "chainId": 1})
    table = pa.table(
        {
            "id": [0, 1, 2],
            "message": [b"\7"] * 3,
            "public key": [" ".join(keys), keys[0], "xy"],
            "signature": [signature] * 3,
            "transaction": [signed.raw_transaction.hex(), "c98080808080801b8080", None],
        }
    )
    for job in (secant.ray.verify_bls, secant.ray.senders):
        done = job(ray.data.from_arrow(table), workers=secant.ray.Workers(1, "cpu"))
        found = sorted(done.take_all(), key=lambda row: row["id"])
        assert [(row["valid"], row["malformed"]) for row in found] == [(True, False), (False, False), (False, True)]
    assert [row["address"] for row in found] == [bytes.fromhex(account.address[2:]), None, None]
    assert (found[0]["hash"], len(found[1]["hash"]), found[2]["hash"]) == (bytes(signed.hash), 32, None)
