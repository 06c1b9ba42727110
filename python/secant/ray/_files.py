"""Data sets from files, and their columns by name. CSV follows the rules of the command's tables."""

import csv
import io
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import pyarrow as pa
import ray.data

from .._checks import Path, listed, text

Rows: TypeAlias = ray.data.Dataset | Path | Sequence[Path]

_HEADER_WITHIN, _LARGEST_CELL, _BLOCK_CHARACTERS = 64 << 10, 16 << 20, 32 << 20


def places_of(names: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """Where each wanted column is, whatever the letter case, spaces, hyphens and underscores."""

    def plain(name: str) -> str:
        return re.sub(r"[\s_-]", "", name).lower()

    known = [plain(name) for name in names]
    for name in wanted:
        if known.count(plain(name)) != 1:
            raise ValueError(f"there must be one column '{name}', and there are {known.count(plain(name))}")
    return [known.index(plain(name)) for name in wanted]


class _Layout(NamedTuple):
    header_line: int
    separator: str
    width: int
    places: list[int]


def _open(path: str) -> io.TextIOWrapper:
    return open(path, encoding="utf-8-sig", errors="replace")


def _layout(path: str, wanted: Sequence[str]) -> _Layout:
    with _open(path) as file:
        lines = file.read(_HEADER_WITHIN).split("\n")
    for (number, line), separator in itertools.product(enumerate(lines, 1), ",;\t|"):
        names = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        try:
            return _Layout(number, separator, len(names), places_of(names, wanted))
        except ValueError:
            continue
    raise ValueError(f"{path}: no line of its first 64 KiB is a header in UTF-8 with one each of: {', '.join(wanted)}")


def read_csv(path: str, wanted: Sequence[str]) -> Iterator[pa.Table]:
    """Blocks of `file`, `row` and the wanted columns, as text. A cell that is missing, or in a row that is too long, is
    null. Arrow's reader could only drop such a row, or fail for the whole file."""
    layout = _layout(path, wanted)
    csv.field_size_limit(_LARGEST_CELL)
    block: list[list[str | None]] = []
    rows = characters = 0

    def table() -> pa.Table:
        numbers = pa.array(range(rows - len(block) + 1, rows + 1), pa.int64())
        columns = {name: pa.array([row[i] for row in block], pa.string()) for i, name in enumerate(wanted)}
        return pa.table({"file": pa.repeat(path, len(block)), "row": numbers, **columns})

    with _open(path) as file:
        lines = itertools.islice(file, layout.header_line, None)
        reader = csv.reader(lines, delimiter=layout.separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                content = "".join(cells)
                if not content.strip():
                    continue
                known = 0 if "".join(cells[layout.width :]).strip() else len(cells)
                block.append([cells[place] if place < known else None for place in layout.places])
                rows, characters = rows + 1, characters + len(content)
                if characters >= _BLOCK_CHARACTERS:
                    yield table()
                    block, characters = [], 0
        except csv.Error as error:
            raise ValueError(f"{path}: row {rows + 1} has a stray quote, or is too long: {error}") from None
    if block:
        yield table()


def dataset_of(rows: Rows, wanted: Sequence[str]) -> ray.data.Dataset:
    if isinstance(rows, ray.data.Dataset):
        return rows
    given = (
        [rows] if isinstance(rows, str | os.PathLike) else listed("rows", rows, "a Dataset, a path or a list of paths")
    )
    paths = [os.path.abspath(os.fsdecode(text("rows", path)[:-1])) for path in given]
    is_parquet = {path.lower().endswith(".parquet") or os.path.isdir(path) for path in paths}
    if len(is_parquet) != 1:
        raise ValueError("rows: expected one or more files, all Parquet or all CSV")
    if is_parquet.pop():
        return ray.data.read_parquet(paths)
    for path in paths:
        _layout(path, wanted)  # a wrong file is refused before any work

    def read(files: Any) -> Iterator[pa.Table]:
        for path in files["item"]:
            yield from read_csv(str(path), wanted)

    return ray.data.from_items(paths, override_num_blocks=len(paths)).map_batches(read, batch_size=None)
