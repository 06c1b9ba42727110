"""Data sets from files."""

import os
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import pyarrow as pa
import ray.data

from .._checks import Path, listed, text
from ._csv import layout_of, read_csv

Rows: TypeAlias = ray.data.Dataset | Path | Sequence[Path]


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
        layout_of(path, wanted)  # a wrong file is refused before any work

    def read(files: Any) -> Iterator[pa.Table]:
        for path in files["item"]:
            yield from read_csv(str(path), wanted)

    return ray.data.from_items(paths, override_num_blocks=len(paths)).map_batches(read, batch_size=None)
