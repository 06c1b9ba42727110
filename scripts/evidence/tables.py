"""The tables of docs/backends.md, which are printed from the status file and the reports."""

import re

from status import Json, Platform, require

MARKED = re.compile(r"(<!-- printed by scripts/evidence -->\n).*?(<!-- end -->)", re.DOTALL)


def table(rows: list[list[str]], numbers_from: int | None = None) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |\n" for row in rows]
    words = len(rows[0][:numbers_from])
    return lines[0] + "|---" * words + "|--:" * (len(rows[0]) - words) + "|\n" + "".join(lines[1:])


def link_to(place: str) -> str:
    page, _, heading = place.partition("#")
    return f"{page}#{heading.lower().replace(' ', '-')}"


def with_tables(page: str, platforms: list[Platform], audited: dict[str, set[str]], operations: list[Json]) -> str:
    require(MARKED.search(page), "the marks around its tables are missing")

    def cell(platform: Platform, operation: str) -> str:
        return "audited" if operation in audited[platform.name] else "tested" if operation in platform.tested else "–"

    def reports(platform: Platform) -> str:
        return ", ".join(f"[{name}](../evidence/{name})" for name in platform.evidence) or "none"

    statuses = [["Platform", "Status", "What has run", "Reports"]]
    statuses += [[p.name, p.status, p.note, reports(p)] for p in platforms]
    coverage = [["Operation", "Secrecy", *(p.name for p in platforms)]]
    coverage += [[f"`{o['name']}`", o["secrecy"], *(cell(p, o["name"]) for p in platforms)] for o in operations]
    printed = f"{table(statuses)}\n{table(coverage)}"
    if places := [place for platform in platforms for place in platform.figures_without_reports]:
        printed += "\nThe GPU figures in these sections were measured, but **no report backs them**:\n\n"
        printed += "".join(f"- [{place}](../{link_to(place)})\n" for place in places)
    return MARKED.sub(lambda marks: f"{marks[1]}{printed}{marks[2]}", page)
