"""The rule for published figures: one that speaks of a GPU is a link to the report that has it."""

import re
from collections.abc import Iterator
from pathlib import Path

from status import Platform, Refusal, read_json, require

# [26.6](../evidence/nvidia/h100/cuda-13.0/bench.json "ecdsa 1048576 with_transfers ms")
LINK = re.compile(r'\[([^\]]*)\]\(([^)\s]*bench\.json)(?: "([^"]*)")?\)')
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
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    parts = re.split(r"^#+ (.*)$", text, flags=re.MULTILINE)
    yield from zip(["", *parts[1::2]], parts[::2], strict=True)


def check_link(root: Path, page: Path, link: re.Match[str], platforms: list[Platform]) -> None:
    shown, target, title = link.groups()
    if not re.search(r"\d", shown):
        return  # a link to the report as a whole
    report = (page.parent / target).resolve()
    validated = [
        (root / "evidence" / name).resolve() for p in platforms if p.status == "validated" for name in p.evidence
    ]
    require(report.parent in validated, "its report is not that of a validated platform")
    words = (title or "").split()
    require(
        len(words) == 4 and words[3] in UNITS and re.fullmatch(r"\d+(\.\d+)?", shown),
        f'it must be a number with the title "JOB SIZE TIMED UNIT", the unit being one of {", ".join(UNITS)}',
    )
    job, size, timed, unit = words
    key, scale = UNITS[unit]
    rows = [
        r[timed] for r in read_json(report)["results"] if (r["job"], str(r["size"])) == (job, size) and r.get(timed)
    ]
    require(rows, "its report has no such measurement")
    measured = f"{rows[0][key] * scale:.{len(shown.partition('.')[2])}f}"
    require(measured == shown, f"its report says {measured}")


def figure_problems(root: Path, platforms: list[Platform]) -> Iterator[str]:
    unused = {place for platform in platforms for place in platform.figures_without_reports}
    for page in [root / "README.md", *sorted((root / "docs").rglob("*.md"))]:
        for heading, text in sections(page):
            place = f"{page.relative_to(root)}#{heading}"
            for link in LINK.finditer(text):
                try:
                    check_link(root, page, link, platforms)
                except Refusal as refusal:
                    yield f"{place}: the figure {link[1]}: {refusal}"
            figure = FIGURE.search(LINK.sub("linked", text))
            if not figure:
                continue
            unused.discard(place)
            for platform in platforms:
                card = re.search(platform.cards, heading + text) if platform.cards else None
                if card and place not in platform.figures_without_reports:
                    yield f"{place}: it names {card[0]}, and has '{figure[0]}' with no link to a report"
    for place in sorted(unused):
        yield f"{place}: it is listed under figures_without_reports, and has none"
