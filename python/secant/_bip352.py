"""BIP-352 silent payments. secant/bip352.h has the rules."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from . import _native
from ._batch import Batch, Column, with_verdicts
from ._checks import Array, Bytes, Integers, Progress, byte_string, choice, instance, numbers, unsigned
from ._context import Context, Resource
from ._verdicts import Results, Verdicts


@dataclass(frozen=True, eq=False)
class Wallet:
    """The change label, 0, is tried whether it is listed or not."""

    scan_secret: Bytes = field(repr=False)
    spend_key: Bytes
    labels: Integers = ()

    def _members(self) -> dict[str, object]:
        labels = numbers("labels", self.labels, np.uint32)
        return {
            "scan_secret": byte_string("scan_secret", self.scan_secret, 32),
            "spend_key": byte_string("spend_key", self.spend_key, 33, 64, 65),
            "labels": labels,
            "label_count": len(labels),
        }


@dataclass(frozen=True)
class Payment:
    row: int
    output: int  #: its place among the row's outputs
    k: int
    label: int | None
    confirmed: bool  #: False if the scanner keeps 8 bytes of an output: the wallet must then scan the transaction
    key: bytes  #: x only
    secret_offset: bytearray = field(repr=False)  #: added to the spend secret, it gives the secret of `key`


def bip352_tweaks(context: Context, keys: Column, outpoints: Column, *, progress: Progress = None) -> Results[Array]:
    """Each transaction's tweak, from its eligible input keys, joined, and its outpoints, joined. One that is invalid is
    to be skipped."""
    batch = Batch(keys=keys, outpoints=outpoints)
    tweaks = batch.output(33)
    return Results(tweaks, batch.run(_native.bip352_tweaks, context, tweaks, progress=progress))


def bip352_outputs(
    context: Context, wallet: Wallet, tweaks: Column, *, k: int = 0, progress: Progress = None
) -> Results[Array]:
    """For each tweak, the x-only key that would be the wallet's payment number `k`, without a label."""
    keys, batch = instance("wallet", wallet, Wallet)._members(), Batch(tweaks=tweaks)
    outputs = batch.output(32)
    before = context, keys["scan_secret"], keys["spend_key"], unsigned("k", k, 2**32 - 1), batch.count, *batch.columns
    return Results(outputs, with_verdicts(_native.bip352_outputs, batch.count, (*before, outputs), progress))


class Scanner(Resource):
    """Rows, numbered from 0, of a transaction's tweak and its Taproot outputs, which stay on the device for one wallet
    after another. Threads may scan and append at once."""

    def __init__(self, context: Context, *, output_size: Literal[32, 8] = 32) -> None:
        choice("output_size", output_size, (32, 8))
        _native.scanner_create(self, context, output_size)

    def __len__(self) -> int:
        return self._describe()[0]

    @property
    def outputs(self) -> int:
        return self._describe()[1]

    @property
    def resident_rows(self) -> int:
        return self._describe()[2]

    def append(self, tweaks: Column, outputs: Column, *, progress: Progress = None) -> Verdicts:
        """An item of `outputs` is a row's output keys, joined. A malformed item takes a row, which never matches.
        After an interrupt, `len` tells whether the rows were added. A scanner that keeps 8 bytes refuses this call."""
        return Batch(tweaks=tweaks, outputs=outputs).run(_native.scanner_append, self, progress=progress)

    def append_prefixes(self, tweaks: Column, prefixes: Column, *, progress: Progress = None) -> Verdicts:
        """The same for a scanner that keeps 8 bytes. An item of `prefixes` is those of each output key, joined."""
        return Batch(tweaks=tweaks, prefixes=prefixes).run(_native.scanner_append_prefixes, self, progress=progress)

    def truncate(self, rows: int) -> None:
        """Keeps the first rows, as after a reorganisation."""
        _native.scanner_truncate(self, unsigned("rows", rows))

    def scan(
        self, wallet: Wallet, *, first: int = 0, count: int | None = None, progress: Progress = None
    ) -> list[Payment]:
        """The wallet's payments, by row and then by k."""
        keys = instance("wallet", wallet, Wallet)._members()
        rows = unsigned("first", first), _native.ALL_ROWS if count is None else unsigned("count", count)
        return [Payment(*found) for found in _native.scanner_scan(self, keys, *rows, progress)]

    def _describe(self) -> list[int]:
        info = np.zeros(3, np.uint64)
        _native.scanner_describe(self, info)
        return [int(number) for number in info]
