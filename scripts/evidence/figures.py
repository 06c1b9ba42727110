"""The rule for published figures: one that speaks of a GPU is printed from its report, or is a link to it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from figure_tables import PRINTED, Printer
from status import Json, Platform, Refusal, read_json, require

# [26.6](../evidence/nvidia/h100/cuda-13.0/bench.json "ecdsa 1048576 with_transfers ms")
LINK = re.compile(r'\[([^\][]*)\]\(([^)\s]*evidence/[^)\s]*\.json)(?: "([^"]*)")?\)')
CODE = re.compile(r"```.*?```", re.DOTALL)
UNITS = {
    "ms": ("median_seconds", 1e3),
    "min_ms": ("min_seconds", 1e3),
    "max_ms": ("max_seconds", 1e3),
    "per_second": ("items_per_second", 1.0),
    "millions_per_second": ("items_per_second", 1e-6),
}
# A time, a rate or a ratio in a sentence; or a table's cell that holds a number with a decimal point.
FIGURE = re.compile(
    r"\d[\d.,]*\s+(?:[nµm]?s|seconds|[GM]B/s|times as fast|(?:million )?(?:\w+ )?a second)\b|\|\s*\d+\.\d+\s*[|\[]"
)


def sections(page: Path) -> Iterator[tuple[str, str]]:
    """Each heading with its text, without code."""
    text = CODE.sub("", page.read_text(encoding="utf-8"))
    parts = re.split(r"^#+ (.*)$", text, flags=re.MULTILINE)
    yield from zip(["", *parts[1::2]], parts[::2], strict=True)


def in_unit(row: Json, timed: str, unit: str) -> float:
    seconds: float = row[timed]["median_seconds"]
    if unit == "times_peer":
        require(row.get("peer"), "its report has no such measurement of a peer")
        return float(row["peer"]["median_seconds"]) / seconds
    key, scale = UNITS[unit]
    return float(row[timed][key]) * scale


def measured(root: Path, page: Path, link: re.Match[str], platforms: list[Platform]) -> str:
    """What the link's text must be, with as many decimals as it has."""
    shown, target, title = link.groups()
    if not title and not re.search(r"\d", shown):
        return shown  # a link to the report as a whole
    report = (page.parent / target).resolve()
    validated = [
        (root / "evidence" / name).resolve() for p in platforms if p.status == "validated" for name in p.evidence
    ]
    require(report.parent in validated, "its report is not that of a validated platform")
    words = (title or "").rsplit(maxsplit=3)
    known = len(words) == 4 and words[3] in (*UNITS, "times_peer")
    require(
        known and re.fullmatch(r"\d+(\.\d+)?", shown),
        'it must be a number with the title "JOB SIZE TIMED UNIT", as docs/validation.md describes',
    )
    job, size, timed, unit = words
    results = read_json(report).get("results", [])
    rows = [row for row in results if (row["job"], str(row["size"])) == (job, size) and row.get(timed)]
    require(rows, "its report has no such measurement")
    return f"{in_unit(rows[0], timed, unit):.{len(shown.partition('.')[2])}f}"


def pages(root: Path) -> list[Path]:
    return [root / "README.md", *sorted((root / "docs").rglob("*.md"))]


def printed_table(root: Path, page: Path, marks: re.Match[str], platforms: list[Platform]) -> str:
    """What must stand there, marks included."""
    printer = Printer(root, platforms)
    printed = printer.printed(marks[2], page)
    for text in printer.texts(marks[2]):
        require(not FIGURE.search(f"| {text} |"), f"'{text}' has a figure that no report gave")
    return f"{marks[1]}{printed}{marks[3]}"


def renew_figures(root: Path, platforms: list[Platform]) -> None:
    """Gives each figure its report's value. One that has none is left for `figure_problems` to name."""
    for page in pages(root):
        text = page.read_text(encoding="utf-8")
        for link in LINK.finditer(CODE.sub("", text)):
            with suppress(Refusal):
                renewed = link[0].replace(link[1], measured(root, page, link, platforms), 1)
                text = text.replace(link[0], renewed)
        for marks in PRINTED.finditer(CODE.sub("", text)):
            with suppress(Refusal):
                text = text.replace(marks[0], printed_table(root, page, marks, platforms))
        page.write_text(text, encoding="utf-8")


def figure_problems(root: Path, platforms: list[Platform]) -> Iterator[str]:
    unused = {place for platform in platforms for place in platform.figures_without_reports}
    for page in pages(root):
        for heading, text in sections(page):
            place = f"{page.relative_to(root)}#{heading}"
            for link in LINK.finditer(text):
                try:
                    value = measured(root, page, link, platforms)
                    require(value == link[1], f"its report says {value}")
                except Refusal as refusal:
                    yield f"{place}: the figure {link[1]}: {refusal}"
            for marks in PRINTED.finditer(text):
                try:
                    is_current = marks[0] == printed_table(root, page, marks, platforms)
                    require(is_current, "it differs from its reports; `make evidence` prints it again")
                except Refusal as refusal:
                    yield f"{place}: the table {marks[2]}: {refusal}"
            figure = FIGURE.search(LINK.sub("linked", PRINTED.sub("", text)))
            if not figure:
                continue
            unused.discard(place)
            for platform in platforms:
                card = re.search(platform.cards, heading + text) if platform.cards else None
                if card and place not in platform.figures_without_reports:
                    yield f"{place}: it names {card[0]}, and has '{figure[0]}' with no link to a report"
    for place in sorted(unused):
        yield f"{place}: it is listed under figures_without_reports, and has none"
