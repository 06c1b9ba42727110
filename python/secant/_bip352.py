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


@dataclass(frozen=True, eq=False)
class ScanKeys:
    """Spend keys that have one scan secret, and share each multiplication by it. Every label, and every label that is
    given as a point, goes with every spend key. A scanner tries the change label too."""

    scan_secret: Bytes = field(repr=False)
    spend_keys: Column
    labels: Integers = ()
    label_points: Column = ()

    def _members(self) -> tuple[dict[str, object], int]:
        """And how many keys they stand for."""
        labels = numbers("labels", self.labels, np.uint32)
        keys, points = Batch(spend_keys=self.spend_keys), Batch(label_points=self.label_points)
        members: dict[str, object] = {
            "scan_secret": byte_string("scan_secret", self.scan_secret, 32),
            "spend_key_count": keys.count,
            "spend_keys": keys.columns[0],
            "label_count": len(labels),
            "labels": labels,
            "label_point_count": points.count,
            "label_points": points.columns[0],
        }
        return members, keys.count * (1 + len(labels) + points.count)


@dataclass(frozen=True)
class Payment:
    row: int
    output: int  #: its place among the row's outputs
    k: int
    label: int | None
    confirmed: bool  #: False if the scanner keeps 8 bytes of an output: the wallet must then scan the transaction
    key: bytes  #: x only
    secret_offset: bytearray = field(repr=False)  #: added to the spend secret, it gives the secret of `key`
    spend_key: int = 0  #: its place among the spend keys
    label_point: int | None = None  #: its place among the label points. The wallet must add that label's secret too
    tag: int = 0  #: the row's


def bip352_tweaks(context: Context, keys: Column, outpoints: Column, *, progress: Progress = None) -> Results[Array]:
    """Each transaction's tweak, from its eligible input keys, joined, and its outpoints, joined. One that is invalid is
    to be skipped."""
    batch = Batch(keys=keys, outpoints=outpoints)
    tweaks = batch.output(33)
    return Results(tweaks, batch.run(_native.bip352_tweaks, context, tweaks, progress=progress))


def bip352_outputs(
    context: Context, wallet: Wallet | ScanKeys, tweaks: Column, *, k: int = 0, progress: Progress = None
) -> Results[Array]:
    """For each tweak, the x-only key that would be the wallet's payment number `k`, without a label. With `ScanKeys`, a
    tweak has a row for each spend key in turn: plain, then with each label, then with each label point."""
    if isinstance(wallet, ScanKeys):
        (keys, key_count), batch = wallet._members(), Batch(tweaks=tweaks)
        outputs = np.zeros((batch.count * key_count, 32), np.uint8)
        given = context, keys, unsigned("k", k, 2**32 - 1), batch.count, *batch.columns, outputs
        return Results(outputs, with_verdicts(_native.bip352_outputs_for_keys, len(outputs), given, progress))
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

    def append(
        self, tweaks: Column, outputs: Column, *, tags: Integers | None = None, progress: Progress = None
    ) -> Verdicts:
        """An item of `outputs` is a row's output keys, joined. A malformed item takes a row, which never matches. A
        row's tag, such as its height, comes back with its payments. After an interrupt, `len` tells whether the rows
        were added. A scanner that keeps 8 bytes refuses this call."""
        batch = Batch(tweaks=tweaks, outputs=outputs)
        if tags is None:
            return batch.run(_native.scanner_append, self, progress=progress)
        return self._append_tagged(batch, 32, tags, progress)

    def append_prefixes(
        self, tweaks: Column, prefixes: Column, *, tags: Integers | None = None, progress: Progress = None
    ) -> Verdicts:
        """The same for a scanner that keeps 8 bytes. An item of `prefixes` is those of each output key, joined."""
        batch = Batch(tweaks=tweaks, prefixes=prefixes)
        if tags is None:
            return batch.run(_native.scanner_append_prefixes, self, progress=progress)
        return self._append_tagged(batch, 8, tags, progress)

    def truncate(self, rows: int) -> None:
        """Keeps the first rows, as after a reorganisation."""
        _native.scanner_truncate(self, unsigned("rows", rows))

    def scan(
        self, wallet: Wallet | ScanKeys, *, first: int = 0, count: int | None = None, progress: Progress = None
    ) -> list[Payment]:
        """The wallet's payments, by row and then by k."""
        if isinstance(wallet, ScanKeys):
            scan, keys = _native.scanner_scan_keys, wallet._members()[0]
        else:
            scan, keys = _native.scanner_scan, instance("wallet", wallet, Wallet)._members()
        rows = unsigned("first", first), _native.ALL_ROWS if count is None else unsigned("count", count)
        return [Payment(*found) for found in scan(self, keys, *rows, progress)]

    def _append_tagged(self, batch: Batch, output_size: int, tags: Integers, progress: Progress) -> Verdicts:
        numbered = numbers("tags", tags, np.uint64, batch.count)
        return batch.run(_native.scanner_append_tagged, self, output_size, numbered, progress=progress)

    def _describe(self) -> list[int]:
        info = np.zeros(3, np.uint64)
        _native.scanner_describe(self, info)
        return [int(number) for number in info]
