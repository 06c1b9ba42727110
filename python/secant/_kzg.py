"""Ethereum's KZG commitments and proofs, EIP-4844 and EIP-7594. All data is public. secant/kzg.h has the rules."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from . import _native
from ._batch import Batch, Column, Numbers, big_endian, with_verdicts
from ._checks import Array, Integers, Path, Progress, flag, numbers, text, unsigned, wrong_type
from ._context import Context, Resource
from ._verdicts import Results, Verdicts

BLOB_BYTES, CELL_BYTES, CELLS = _native.KZG_BLOB_BYTES, _native.KZG_CELL_BYTES, _native.KZG_CELLS
POINT_BYTES, SCALAR_BYTES = 48, 32


class Openings(NamedTuple):
    proofs: Array
    y: Array


class Cells(NamedTuple):
    """A row for each blob, with its 128 cells, or proofs, one after another. What was not asked for has no rows."""

    cells: Array
    proofs: Array


def _cell_outputs(count: int, cells: bool, proofs: bool) -> tuple[Cells, list[Array | None]]:
    wanted = (flag("cells", cells), CELL_BYTES), (flag("proofs", proofs), POINT_BYTES)
    made = Cells(*(np.zeros((count * is_wanted, CELLS * size), np.uint8) for is_wanted, size in wanted))
    return made, [made.cells if cells else None, made.proofs if proofs else None]


class Kzg(Resource):
    """A trusted setup with its tables, on a context's device. Threads may share it.

    `setup` is a file in c-kzg's text form or the specification's JSON, or the bytes of one; by default, mainnet's.
    Without `cell_proofs` there is no table, and everything works but making those.
    """

    def __init__(
        self, context: Context, setup: Path | bytes | None = None, *, table_bytes: int = 0, cell_proofs: bool = True
    ) -> None:
        options = {
            "table_bytes": unsigned("table_bytes", table_bytes),
            "no_cell_proofs": 1 - flag("cell_proofs", cell_proofs),
        }
        points = None if setup is None else bytearray(_native.KZG_POINTS_BYTES)
        if isinstance(setup, bytes):
            _native.kzg_points_parse(setup, points)
        elif setup is not None:
            _native.kzg_points_read(text("setup", setup), points)
        _native.kzg_create(context, points, [options], self)

    def commit(self, blobs: Column, *, progress: Progress = None) -> Results[Array]:
        batch = Batch(blobs=blobs)
        commitments = batch.output(POINT_BYTES)
        return Results(commitments, batch.run(_native.kzg_commit, self, commitments, progress=progress))

    def prove_points(self, blobs: Column, z: Numbers, *, progress: Progress = None) -> Results[Openings]:
        """The value of each blob at its z, and the proof of that."""
        batch = Batch(blobs=blobs, z=big_endian("z", z, SCALAR_BYTES))
        made = Openings(batch.output(POINT_BYTES), batch.output(SCALAR_BYTES))
        return Results(made, batch.run(_native.kzg_prove_points, self, *made, progress=progress))

    def prove_blobs(self, blobs: Column, commitments: Column, *, progress: Progress = None) -> Results[Array]:
        """EIP-4844's proof of each blob. A commitment is not compared with its blob."""
        batch = Batch(blobs=blobs, commitments=commitments)
        proofs = batch.output(POINT_BYTES)
        return Results(proofs, batch.run(_native.kzg_prove_blobs, self, proofs, progress=progress))

    def prove_cells(
        self, blobs: Column, *, cells: bool = True, proofs: bool = True, progress: Progress = None
    ) -> Results[Cells]:
        batch = Batch(blobs=blobs)
        made, outputs = _cell_outputs(batch.count, cells, proofs)
        return Results(made, batch.run(_native.kzg_prove_cells, self, *outputs, progress=progress))

    def recover(
        self,
        columns: Mapping[int, Column],
        *,
        chosen: Integers | None = None,
        cells: bool = True,
        proofs: bool = True,
        progress: Progress = None,
    ) -> Results[Cells]:
        """From 64 to 128 columns: for an index, that cell of each blob. `chosen` picks blobs; by default all.

        Cells that contradict each other are invalid. Any 64 belong to some blob, so verify them first.
        """
        if not isinstance(columns, Mapping):
            raise wrong_type("columns", "a dict from indices to cells", columns)
        given = {unsigned("columns", index, CELLS - 1): column for index, column in columns.items()}
        if len(given) < CELLS // 2:
            raise ValueError(f"columns: recovery needs at least {CELLS // 2}, not {len(given)}")
        indices = sorted(given)
        batch = Batch(**{f"columns[{index}]": given[index] for index in indices})
        picked = numbers("chosen", range(batch.count) if chosen is None else chosen, np.uintp)
        unsigned("chosen", picked.max(initial=0), max(batch.count - 1, 0))
        recovery = {
            "columns": [{"index": index, "cells": items} for index, items in zip(indices, batch.columns, strict=True)],
            "column_count": len(indices),
            "blob_count": batch.count,
            "chosen": picked,
            "chosen_count": len(picked),
        }
        made, outputs = _cell_outputs(len(picked), cells, proofs)
        return Results(made, with_verdicts(_native.kzg_recover, len(picked), (self, [recovery], *outputs), progress))

    def verify_points(
        self, commitments: Column, z: Numbers, y: Numbers, proofs: Column, *, progress: Progress = None
    ) -> Verdicts:
        z_column, y_column = big_endian("z", z, SCALAR_BYTES), big_endian("y", y, SCALAR_BYTES)
        batch = Batch(commitments=commitments, z=z_column, y=y_column, proofs=proofs)
        return batch.run(_native.kzg_verify_points, self, progress=progress)

    def verify_blobs(
        self, blobs: Column, commitments: Column, proofs: Column, *, progress: Progress = None
    ) -> Verdicts:
        batch = Batch(blobs=blobs, commitments=commitments, proofs=proofs)
        return batch.run(_native.kzg_verify_blobs, self, progress=progress)

    def verify_cell_proofs(
        self, blobs: Column, commitments: Column, proofs: Column, *, progress: Progress = None
    ) -> Verdicts:
        """Blobs as EIP-7594's transactions carry them: an item of `proofs` is a blob's 128 cell proofs."""
        batch = Batch(blobs=blobs, commitments=commitments, proofs=proofs)
        return batch.run(_native.kzg_verify_cell_proofs, self, progress=progress)

    def verify_cells(
        self,
        commitments: Column,
        indices: Integers,
        cells: Column,
        proofs: Column,
        *,
        group_sizes: Integers | None = None,
        progress: Progress = None,
    ) -> Verdicts:
        """Cells in any order, each with its commitment, index and proof. There is a verdict for each cell, or with
        `group_sizes` for each run of cells, such as a column: the worst of its own."""
        batch = Batch(commitments=commitments, cells=cells, proofs=proofs)
        sizes = np.ones(batch.count, np.uintp) if group_sizes is None else numbers("group_sizes", group_sizes, np.uintp)
        if sum(sizes.tolist()) != batch.count:
            raise ValueError(f"group_sizes: they do not add up to the {batch.count} cells")
        members = {
            "indices": numbers("indices", indices, np.uint64, batch.count),
            "groups": len(sizes),
            "group_sizes": sizes,
        }
        return with_verdicts(_native.kzg_verify_cells, len(sizes), (self, [batch.members() | members]), progress)
