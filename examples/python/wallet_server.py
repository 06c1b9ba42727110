"""A wallet server: keeps the chain's silent-payment tweaks on the device, and scans them for one wallet after another.

The chain here is made up, with one payment to each of two wallets.
"""

import secrets

import secant


def new_wallet(context: secant.Context) -> secant.Wallet:
    spend_key = secant.public_keys(context, [secrets.token_bytes(32)]).values[0]
    return secant.Wallet(scan_secret=secrets.token_bytes(32), spend_key=spend_key)


def main() -> None:
    context = secant.Context()
    wallets = {"first": new_wallet(context), "second": new_wallet(context)}

    # For each transaction, an indexer has the keys and outpoints of its inputs, and its Taproot outputs.
    input_keys = secant.public_keys(context, [secrets.token_bytes(32) for _ in range(1000)]).values
    outpoints = [secrets.token_bytes(36) for _ in input_keys]
    outputs = [secrets.token_bytes(32) for _ in input_keys]
    tweaks = secant.bip352_tweaks(context, input_keys, outpoints).values
    for name, row in ("first", 17), ("second", 900):
        outputs[row] += bytes(secant.bip352_outputs(context, wallets[name], [tweaks[row]]).values[0])

    with secant.Scanner(context) as scanner:
        scanner.append(tweaks, outputs).require_valid()
        for name, wallet in wallets.items():
            for payment in scanner.scan(wallet):
                print(f"The {name} wallet owns output {payment.output} of row {payment.row}.")


if __name__ == "__main__":
    main()
