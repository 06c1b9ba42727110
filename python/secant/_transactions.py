"""Ethereum's transactions. All data is public. secant/transactions.h has the rules."""

from typing import NamedTuple

from . import _native
from ._batch import Batch, Column
from ._checks import Array, Progress, flag
from ._context import Context
from ._verdicts import Results


class Senders(NamedTuple):
    hashes: Array  #: also of transactions that are invalid
    addresses: Array


def transaction_senders(
    context: Context, transactions: Column, *, before_homestead: bool = False, progress: Progress = None
) -> Results[Senders]:
    """From raw transactions as a block has them: legacy ones, and the types 1 to 4. A high s is invalid, except in a
    legacy one without EIP-155 from `before_homestead`."""
    batch = Batch(transactions=transactions)
    found = Senders(batch.output(32), batch.output(20))
    flags = _native.BEFORE_HOMESTEAD * flag("before_homestead", before_homestead)
    return Results(found, batch.run(_native.transaction_senders, context, flags, *found, progress=progress))
