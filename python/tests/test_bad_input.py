"""Each argument of each operation is replaced in turn. The call must raise an error that names the argument."""

import inspect
import re

import numpy as np
import pytest
import secant
from secant import _native, ufsecp_formats
from secant._batch import Items
from support import G, be, compressed


class OnGpu:
    def __dlpack_device__(self):
        return 2, 0


def column(size):
    return np.zeros((2, size), np.uint8)


@pytest.fixture(scope="module")
def good(context, bn254):
    """A value that passes for each name of a parameter; for some, by function."""
    points = bn254.from_coordinates([(1, 2)] * 2)
    sizes = {
        1: "recovery_ids parities negate_nonces negate_keys",
        12: "nonces",
        32: "messages secrets chain_codes aux internal_keys merkle_roots output_keys scalars values shares identifiers "
        "binding_factors key_factors z y a b outputs prefixes",
        33: "keys tweaks hiding_commitments binding_commitments public_keys group_keys c g",
        48: "commitments g1",
        64: "signatures proofs plaintexts sealed associated contents packets outpoints parts transactions",
        96: "jacobian g2",
        2048: "cells",
        131072: "blobs",
    }
    common = {name: column(size) for size, names in sizes.items() for name in names.split()} | {
        "context": context, "curve": bn254, "points": points, "bases": points, "count": 2, "indices": [0, 1], "size": 2,
        "function": "sha256", "tag": b"tag", "kind": "taproot", "signers": [1, 1], "factor": 2, "n": 1, "offset": 0,
        "wallet": secant.Wallet(be(1), compressed(G)), "ciphers": [secant.Bip324Cipher(be(1), be(2))] * 2,
        "primitive": "add", "operands": "field", "rows": 0, "data": b"",
        "verdicts": secant.ecdsa_verify(context, [], [], []),
        "source": secant.Buffer(context, 8), "columns": dict.fromkeys(range(64), column(2048)),
    }  # fmt: skip
    montgomery = secant.Curve("bls12-381", montgomery_points=True)
    special = {
        "schnorr_|aead_": {"keys": column(32)},
        "dleq_": {"a": column(33), "b": column(33)},
        "keys_sum": {"points": column(33)},
        "tweak_": {"tweaks": column(32)},
        "bip32_children": {"secret": be(1), "key": compressed(G), "chain_code": be(2)},
        "Kzg": {"proofs": column(48)},
        "Kzg.verify_cell_proofs": {"proofs": column(48 * 128)},
        "bls_": {"keys": column(48), "signatures": column(96), "signature": bytes(96)},
        "Polynomials": {"z": 3},
        "pairing_products": {"g1": points, "g2": column(128)},
        "points_decompress": {"compressed": column(32)},
        "g1_": {"curve": montgomery, "points": column(48), "jacobian": column(144)},
    }
    return lambda name: (
        common | {k: v for start, some in special.items() if re.match(start, name) for k, v in some.items()}
    )


@pytest.fixture(scope="module")
def operations(context, kzg, bn254):
    found = [getattr(secant, name) for name in secant.__all__]
    found += [f for f in vars(ufsecp_formats).values() if getattr(f, "__module__", "") == ufsecp_formats.__name__]
    found = [function for function in found if inspect.isfunction(function)]
    owners = kzg, secant.Polynomials(context, bn254), secant.Scanner(context), secant.Buffer(context, 8)
    for owner in *owners, secant.Sha256Streams(context, 2):
        found += [
            method
            for name, method in inspect.getmembers(type(owner), inspect.isfunction)
            if name[0] != "_" and name != "close"
            for method in [getattr(owner, name)]
        ]
    found = [function for function in found if function.__name__ != "append_prefixes"]
    found.append(secant.Scanner(context, output_size=8).append_prefixes)
    return [*found, secant.Bases, secant.Scanner, secant.Buffer, secant.Context, secant.Sha256Streams]


def wrong_values(value, parameter):
    yield from (object(), 1.5, "te\0xt", [1.5, 1.5], {1.5: 2}, np.zeros((2, 32)), np.zeros((), np.uint8), OnGpu())
    if parameter.default is not None and "None" not in str(parameter.annotation):
        yield None
    if isinstance(value, np.ndarray):
        yield from (value.astype(np.int8), np.ma.array(value), ["00", "00"], [np.zeros(4), np.zeros(4)], 7)
    elif type(value) is int and parameter.name not in ("factor", "z"):
        yield from (-1, 2**64)


def good_arguments(operation, good):
    known, parameters = good(operation.__qualname__), inspect.signature(operation).parameters
    arguments = {name: known[name] if p.default is p.empty else p.default for name, p in parameters.items()}
    return arguments | {"b": known["b"]} if operation is secant.secp256k1_apply else arguments


def test_every_error_names_its_argument(operations, good):
    problems, tried = [], 0
    for operation in operations:
        name, parameters = operation.__qualname__, inspect.signature(operation).parameters
        arguments = good_arguments(operation, good)
        operation(**arguments)
        for p, value in arguments.items():
            wrong = list(wrong_values(value, parameters[p]))
            if isinstance(value, np.ndarray):
                if sum(isinstance(other, np.ndarray) for other in arguments.values()) > 1 and name != "msm_memory":
                    wrong.append(value[:1])
                if not any_size(name, p):
                    wrong.append(column(7))
            for changed in wrong:
                tried += 1
                try:
                    operation(**arguments | {p: changed})
                    problems.append(f"{name}: {p} took {changed!r}")
                except (TypeError, ValueError) as error:
                    if not re.search(rf"\b{p.replace('_', '[_ ]').removesuffix('s')}s?\b", str(error), re.IGNORECASE):
                        problems.append(f"{name}: {p}: {error}")
    assert not problems, "\n".join(sorted(set(problems)))
    assert tried > 3000


def any_size(name, parameter):
    if name.startswith(("bls_", "transaction_")):
        return parameter in ("messages", "transactions")
    if parameter in ("messages", "keys"):
        return name in ("hash_all", "hmac", "tagged_hash", "bip352_tweaks") or (
            parameter == "messages" and name in ("schnorr_verify", "schnorr_sign", "frost_verify_shares")
        )
    return parameter in ("plaintexts", "sealed", "contents", "packets", "outpoints", "outputs", "prefixes", "parts")


def damaged(value):
    """Copies of an argument of the native layer, each with one array too short or one key that its struct lacks."""
    if isinstance(value, dict):
        yield value | {"misspelt": 1}
        for key, member in value.items():
            yield from (value | {key: changed} for changed in damaged(member))
    elif isinstance(value, Items):
        yield from (value._replace(items=changed) for changed in damaged(value.items))
    elif isinstance(value, list | tuple | np.ndarray | bytes | bytearray | memoryview):
        # A tag, a spend key and one BLS signature are passed with their sizes.
        carries_its_size = isinstance(value, memoryview) and len(value) in (3, 33, 96)
        if len(value) and not carries_its_size:
            yield value[:-1]
        if isinstance(value, list) and value and not isinstance(value[0], bytearray):
            yield from ([changed, *value[1:]] for changed in damaged(value[0]))


def test_the_native_layer_refuses_short_arrays_and_unknown_keys(operations, good, context, bn254, monkeypatch):
    refused = []

    def checked(function):
        def call(*arguments):
            for i, argument in enumerate(arguments):
                for changed in damaged(argument):
                    with pytest.raises((TypeError, ValueError), match="the call needs|no null char|has no member"):
                        function(*arguments[:i], changed, *arguments[i + 1 :])
                    refused.append(function.__name__)
            return function(*arguments)

        return call

    for name, function in vars(_native).copy().items():
        if callable(function) and name.islower():
            monkeypatch.setattr(_native, name, checked(function))
    for operation in operations:
        operation(**good_arguments(operation, good))
    secant.msm(context, bn254, [1] * 9, secant.Bases(context, bn254, [(1, 2)] * 9), density=[True] * 9)
    secant.ntt(context, bn254, [1, 2], shift=3, root=-1)
    assert len(refused) > 300 and len(set(refused)) > 65


def test_the_native_layer_refuses_a_column_that_is_no_matrix(context):
    for items in np.zeros(32, np.uint8), np.zeros((32, 1, 1), np.uint8), np.zeros((32, 4), np.uint64):
        with pytest.raises(TypeError, match="messages: expected a matrix"):
            _native.hash(context, _native.SHA256, 32, Items("messages", items), np.zeros((32, 32), np.uint8), None)
        with pytest.raises(TypeError, match="hash: expected a matrix"):
            _native.hash(context, _native.SHA256, 32, Items("messages", (b"",) * 32), items, None)


def test_no_size_wraps_around(context, bn254):
    for make in secant.pinned, secant.Buffer:
        with pytest.raises(MemoryError):
            make(context, 2**63 - 1)
    with pytest.raises(MemoryError):
        _native.pinned_allocate(context, 2**64 - 1, secant.Buffer.__new__(secant.Buffer))
    one = {"host": np.zeros(32, np.uint8)}
    with pytest.raises(ValueError, match="count: no memory"):
        _native.poly_add(context, bn254, 2**59 + 1, one, one, one)  # whose bytes are 32, modulo 2^64


def test_an_output_must_fit_and_be_writable(context, bn254):
    read_only = np.frombuffer(bytes(64), np.uint8).reshape(2, 32)
    for out in (
        bytes(64),
        read_only,
        bytearray(32),
        np.zeros((2, 64), np.uint8)[:, :32],
        secant.Buffer(context, 96),
        [0, 0],
    ):
        with pytest.raises((TypeError, ValueError), match="^out: "):
            secant.ntt(context, bn254, [1, 2], out=out)
    with pytest.raises(ValueError, match="another context"):
        secant.ntt(context, bn254, secant.Buffer(secant.Context(), 64))


def test_what_a_mask_hides_is_never_used(context, bn254):
    secret = np.ones(32, np.uint8)
    with pytest.raises(TypeError, match="indices.*mask"):
        secant.bip32_children_private(context, secret, bytes(32), np.ma.array([0, -1], mask=[0, 1]))
    with pytest.raises(TypeError, match="secret.*mask"):
        secant.bip32_children_private(context, np.ma.array(secret), bytes(32), [0])
    with pytest.raises(TypeError, match="density.*mask"):
        secant.msm(context, bn254, column(32), column(64), density=np.ma.array([True, True], mask=[0, 1]))
