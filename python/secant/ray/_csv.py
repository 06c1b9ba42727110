"""CSV by the rules of the command's tables: every line is a row, plainly a title, or the cause of a refusal."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pyarrow as pa

_HEADER_WITHIN, _HEADER_LINES, _LARGEST_CELL, _BLOCK_CHARACTERS = 64 << 10, 16, 16 << 20, 32 << 20
_HASH_DIGITS = 64


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()


def places_of(names: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """Where each wanted column is, whatever the letter case, spaces, hyphens and underscores."""
    known = [_plain(name) for name in names]
    for name in wanted:
        if known.count(_plain(name)) != 1:
            raise ValueError(f"there must be one column '{name}', and there are {known.count(_plain(name))}")
    return [known.index(_plain(name)) for name in wanted]


def _records(lines: Iterable[str], separator: str) -> Iterator[tuple[list[str], int]]:
    """Each with the count of lines up to its end. Raises csv.Error."""
    blanks, edge = " \t".replace(separator, ""), re.escape(separator)
    # Python's reader takes no blank after a closing quote, and no tab before an opening one.
    around = re.compile(f'(?<=")[{blanks}]+(?={edge}|$)|(?<![^{edge}])[{blanks}]+(?=")')
    trimmed = (around.sub("", line) if '"' in line else line for line in lines)
    reader = csv.reader(trimmed, delimiter=separator, strict=True)
    for cells in reader:
        yield cells, reader.line_num


def _first_record(lines: Iterable[str], separator: str) -> tuple[list[str], int]:
    try:
        return next(_records(lines, separator), ([], 0))
    except csv.Error:
        return [], 0


class Layout(NamedTuple):
    header_end: int  #: its last line
    separator: str
    width: int
    places: list[int]

    def reads_as_row(self, line: str, least_cells: int = 0) -> bool:
        """Whether most of its wanted cells are numbers or hex, or one is as long as a hash."""
        for text in {line, line.replace('"', "")}:
            cells, _ = _first_record([text], self.separator)
            wanted = [cells[place].strip() for place in self.places if place < len(cells)]
            values = [cell for cell in wanted if re.fullmatch("[0-9a-fA-FxX ]+", cell)]
            most = 2 * sum(bool(re.search("[0-9]", cell)) for cell in values) > len(self.places)
            if len(cells) >= least_cells and (most or any(len(cell) >= _HASH_DIGITS for cell in values)):
                return True
        return False

    def hides_a_row(self, cells: Sequence[str]) -> bool:
        """Between two stray quotes in one column lie the end of a row, whole rows, and the beginning of another."""
        least = max(self.places) + 1
        for place, cell in enumerate(cells):
            if "\n" in cell and place not in self.places:
                first, *middle, last = cell.split("\n")
                if self.reads_as_row(last + first, max(least, 2)) or any(self.reads_as_row(m, least) for m in middle):
                    return True
        return False


def _open(path: str) -> io.TextIOWrapper:
    return open(path, encoding="utf-8-sig", errors="replace")


def layout_of(path: str, wanted: Sequence[str]) -> Layout:
    with _open(path) as file:
        lines = io.StringIO(file.read(_HEADER_WITHIN)).readlines()
    for above, separator in itertools.product(range(len(lines)), ",;\t|"):
        names, length = _first_record(lines[above : above + _HEADER_LINES], separator)
        if not {_plain(name) for name in wanted} <= {_plain(name) for name in names}:
            continue
        try:
            layout = Layout(above + length, separator, len(names), places_of(names, wanted))
        except ValueError as error:
            raise ValueError(f"{path}:{above + 1}: {error}") from None
        for number, line in enumerate(lines[: layout.header_end], 1):
            if layout.reads_as_row(line):
                where = "the header is below it," if number <= above else "a stray quote joins it to the header"
                raise ValueError(f"{path}:{number}: this line reads as data, but {where} on line {above + 1}")
        return layout
    raise ValueError(f"{path}: no line of its first 64 KiB is a header in UTF-8 with one each of: {', '.join(wanted)}")


def _rows(path: str, wanted: Sequence[str]) -> Iterator[list[str | None]]:
    layout = layout_of(path, wanted)
    csv.field_size_limit(_LARGEST_CELL)
    line = layout.header_end + 1
    with _open(path) as file:
        try:
            for cells, lines in _records(itertools.islice(file, layout.header_end, None), layout.separator):
                if layout.header_end + lines > line and layout.hides_a_row(cells):
                    raise ValueError(f"{path}:{line}: a quoted cell takes in the next lines, which read as rows")
                line = layout.header_end + lines + 1
                if "".join(cells).strip():
                    known = 0 if "".join(cells[layout.width :]).strip() else len(cells)
                    yield [cells[place].strip() if place < known else None for place in layout.places]
        except csv.Error as error:
            raise ValueError(f"{path}:{line}: the row has a stray quote, or is too long: {error}") from None


def read_csv(path: str, wanted: Sequence[str]) -> Iterator[pa.Table]:
    """Blocks of `file`, `row` and the wanted columns, as text. A cell that is missing, or in a row that is too long, is
    null. Arrow's reader could only drop such a row, or fail for the whole file."""
    block: list[list[str | None]] = []
    rows = characters = 0

    def table() -> pa.Table:
        numbers = pa.array(range(rows - len(block) + 1, rows + 1), pa.int64())
        columns = {name: pa.array([row[i] for row in block], pa.string()) for i, name in enumerate(wanted)}
        return pa.table({"file": pa.repeat(path, len(block)), "row": numbers, **columns})

    for row in _rows(path, wanted):
        block.append(row)
        rows, characters = rows + 1, characters + sum(1 + len(cell or "") for cell in row)
        if characters >= _BLOCK_CHARACTERS:
            yield table()
            block, characters = [], 0
    if block:
        yield table()
