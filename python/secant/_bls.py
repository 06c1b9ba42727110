"""BLS signatures in Ethereum's scheme, and hashing to BLS12-381. All data is public. secant/bls.h has the rules."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from . import _native
from ._arrow import as_arrow, is_integral
from ._batch import Batch, Column, with_verdicts
from ._checks import Array, Bytes, Integers, Progress, byte_string, flag, host_array, instance, listed, numbers
from ._context import Context, Resource
from ._curve import Curve, Group
from ._operand import Out, output
from ._verdicts import Results, Verdict, Verdicts

#: For each row, its keys or signatures: joined, or as a list of byte strings.
Lists: TypeAlias = Column | Sequence[Sequence[Bytes]]
#: For each set one index, or a list or an array of them.
Indices: TypeAlias = Integers | Sequence[int | Integers]


def _joined(lists: object, size: int) -> object:
    """A list with a member of another size becomes one byte, and so is malformed."""

    def join(members: Sequence[Bytes]) -> bytes:
        views = [byte_string("a member of a list", member) for member in members]
        return b"".join(views) if all(len(view) == size for view in views) else b"?"

    if not isinstance(lists, list | tuple):
        return lists
    return [join(item) if isinstance(item, list | tuple) else item for item in lists]


def _as_bytes(name: str, indices: object) -> object:
    if (column := as_arrow(name, indices)) is not None:
        indices = numbers(name, column, np.uint32) if is_integral(column) else column.to_pylist()
    array = host_array(name, indices)
    if array is not None and array.dtype != object and array.ndim in (1, 2):
        width = 4 * (array.shape[1] if array.ndim == 2 else 1)
        return numbers(name, array.reshape(-1), np.uint32).view(np.uint8).reshape(len(array), width)
    items = listed(name, indices, "a list of indices, or of lists of them")
    distinct = {id(item): item for item in items}  # sets may share a committee
    made = {
        key: numbers(name, [item] if isinstance(item, int | np.integer) else item, np.uint32).view(np.uint8)
        for key, item in distinct.items()
    }
    return [made[id(item)] for item in items]


def _no_keys(allowed: bool) -> int:
    return _native.BLS_ALLOW_NO_KEYS * flag("allow_no_keys", allowed)


def bls_verify(
    context: Context,
    messages: Column,
    keys: Lists,
    signatures: Column,
    *,
    allow_no_keys: bool = False,
    progress: Progress = None,
) -> Verdicts:
    """A verdict for each set: a message of any length, keys of 48 bytes that are added up, and a signature of 96. With
    `allow_no_keys`, one without keys is valid if its signature is infinity, as in eth_fast_aggregate_verify."""
    batch = Batch(messages=messages, keys=_joined(keys, _native.BLS_KEY_BYTES), signatures=signatures)
    return batch.run(_native.bls_verify, context, _no_keys(allow_no_keys), progress=progress)


def bls_batch_verdict(verdicts: Verdicts) -> Verdict:
    """The one verdict that clients give a whole batch: the worst, and unlike `all_valid`, invalid if there are none."""
    codes, worst = instance("verdicts", verdicts, Verdicts)._codes, bytearray(1)
    _native.bls_batch_verdict(len(codes), codes, worst)
    return Verdict(worst[0])


def bls_aggregate_verify(
    context: Context, messages: Column, keys: Column, signature: Bytes, *, progress: Progress = None
) -> Verdict:
    """One signature over pairs of a message and a key."""
    batch = Batch(messages=messages, keys=keys)
    arguments = context, batch.count, *batch.columns, byte_string("signature", signature)
    return with_verdicts(_native.bls_aggregate_verify, 1, arguments, progress)[0]


def _aggregate(
    function: Callable[..., None], context: Context, batch: Batch, size: int, progress: Progress
) -> Results[Array]:
    sums = batch.output(size)
    return Results(sums, batch.run(function, context, sums, progress=progress))


def bls_aggregate_keys(context: Context, keys: Lists, *, progress: Progress = None) -> Results[Array]:
    """The compressed sum of each row's keys, all of which are validated. A row without any is malformed."""
    size = _native.BLS_KEY_BYTES
    return _aggregate(_native.bls_aggregate_keys, context, Batch(keys=_joined(keys, size)), size, progress)


def bls_aggregate_signatures(context: Context, signatures: Lists, *, progress: Progress = None) -> Results[Array]:
    """The same for signatures."""
    size = _native.BLS_SIGNATURE_BYTES
    batch = Batch(signatures=_joined(signatures, size))
    return _aggregate(_native.bls_aggregate_signatures, context, batch, size, progress)


class BlsKeys(Resource):
    """A table of keys that were validated once. Threads may append to it while others verify."""

    def __init__(self, context: Context) -> None:
        _native.bls_keys_create(context, self)

    def __len__(self) -> int:
        count = np.zeros(1, np.uintp)
        _native.bls_keys_count(self, count)
        return int(count[0])

    def append(self, keys: Column, *, progress: Progress = None) -> Verdicts:
        """The keys take the next indices. So does one that is not valid, and no set that it signs is valid."""
        return Batch(keys=keys).run(_native.bls_keys_append, self, progress=progress)

    def verify(
        self,
        messages: Column,
        indices: Indices,
        signatures: Column,
        *,
        allow_no_keys: bool = False,
        progress: Progress = None,
    ) -> Verdicts:
        """As `bls_verify`. A set with an index that the table lacks is malformed."""
        batch = Batch(messages=messages, indices=_as_bytes("indices", indices), signatures=signatures)
        return batch.run(_native.bls_verify_indexed, self, _no_keys(allow_no_keys), progress=progress)

    def verify_committees(
        self,
        messages: Column,
        committees: Indices,
        bits: Column,
        signatures: Column,
        *,
        bit_list: bool = False,
        allow_no_keys: bool = False,
        progress: Progress = None,
    ) -> Verdicts:
        """The same, for the members whose bits are set, as SSZ has them. A `bit_list` ends with a marker."""
        members = _as_bytes("committees", committees)
        batch = Batch(messages=messages, committees=members, bits=bits, signatures=signatures)
        flags = _no_keys(allow_no_keys) | _native.BLS_BIT_LIST * flag("bit_list", bit_list)
        return batch.run(_native.bls_verify_committees, self, flags, progress=progress)


def bls_hash_to_curve(
    context: Context,
    tag: Bytes,
    messages: Column,
    *,
    group: Group = "g2",
    uniform: bool = True,
    out: Out = None,
    progress: Progress = None,
) -> Array:
    """A plain point of BLS12-381 for each message, by RFC 9380's hash_to_curve; or if it need not be `uniform`, by
    encode_to_curve."""
    curve, batch = Curve("bls12-381"), Batch(messages=messages)
    points = output(instance("context", context, Context), out, batch.count, curve.base, curve.point_bytes(group))
    flags = _native.BLS_NONUNIFORM * (1 - flag("uniform", uniform))
    name = byte_string("tag", tag)
    _native.bls_hash_to_curve(context, curve._group(group), name, points.array(), *batch.columns, flags, progress)
    return points.result()
