"""Tables of figures, which are printed from the reports as evidence/tables.toml describes them."""

import os
import re
import tomllib
from pathlib import Path

from status import Json, Platform, Refusal, read_json, require
from tables import table

PRINTED = re.compile(r"(<!-- figures: ([-a-z0-9]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def rounded(value: float) -> str:
    """Three digits, or all that precede the point."""
    return f"{value:.0f}" if value >= 99.95 else f"{value:#.3g}"


def counted(value: float) -> str:
    return f"{rounded(value / 1e6)} M" if value >= 1e6 else rounded(value)


def size_text(size: int) -> str:
    return f"2^{size.bit_length() - 1}" if size >= 1024 and size & size - 1 == 0 else str(size)


class Printer:
    def __init__(self, root: Path, platforms: list[Platform]) -> None:
        self.evidence = root / "evidence"
        self.validated = {name for p in platforms if p.status == "validated" for name in p.evidence}
        self.described: Json = tomllib.loads((self.evidence / "tables.toml").read_text(encoding="utf-8"))

    def measurement(self, row: Json) -> tuple[Json, Json]:
        """The row's report, and its result there."""
        require(row["folder"] in self.validated, f"{row['folder']} is not that of a validated platform")
        report = read_json(self.evidence / row["folder"] / f"{row['report']}.json")
        found = [one for one in report["results"] if (one["job"], one["size"]) == (row["job"], row["size"])]
        require(found and found[0].get(row["timed"]), f"its report has no such measurement: {row['job']} {row['size']}")
        return report, found[0]

    def cell(self, row: Json, result: Json, kind: str) -> str:
        timed, peer, alone = result[row["timed"]], result.get("peer"), result.get("without_transfers")
        seconds, products = timed["median_seconds"], row.get("products")
        match kind:
            case "ms":
                return rounded(1e3 * seconds)
            case "range":
                return f"{rounded(1e3 * timed['min_seconds'])} – {rounded(1e3 * timed['max_seconds'])}"
            case "rate":
                return counted(timed["items_per_second"])
            case "without_transfers":
                return rounded(1e3 * alone["median_seconds"]) if alone else ""
            case "peer":
                return rounded(1e3 * peer["median_seconds"]) if peer else ""
            case "ratio":
                return rounded(peer["median_seconds"] / seconds) if peer else ""
            case "table" | "peer_table":
                table_bytes = (result if kind == "table" else peer or {}).get("table_bytes")
                return rounded(table_bytes / 2**30) if table_bytes else ""
            case "products":
                return f"{products:,}" if products else ""
            case "limit":
                if not products:
                    return ""
                least = products * row["size"] / self.described["products_per_second"][row["field"]]
                return f"{100 * least / result[row.get('limit_of') or row['timed']]['median_seconds']:.0f}%"
        raise Refusal(f"'{kind}' is no kind of column")

    def texts(self, name: str) -> list[str]:
        """All that the table says in words."""
        described = self.described["tables"][name]
        return [*described["columns"], *(row.get("label", "") for row in described["rows"])]

    def printed(self, name: str, page: Path) -> str:
        require(name in self.described["tables"], "tables.toml does not describe it")
        described = self.described["tables"][name]
        lines, files, commits = [["Job", "Size", *described["columns"]]], set(), set()
        for own in described["rows"]:
            row = {"report": "bench", "timed": "with_transfers"} | described | own
            report, result = self.measurement(row)
            files.add(self.evidence / row["folder"] / f"{row['report']}.json")
            commits.add(f"`{report['commit'][:7]}`")
            cells = [self.cell(row, result, kind) for kind in described["columns"].values()]
            lines.append([row.get("label", f"`{row['job']}`"), size_text(row["size"]), *cells])
        source = os.path.relpath(os.path.commonpath(files), page.parent)
        return f"\n{table(lines, numbers_from=1)}\n[Measured]({source}) at {' and '.join(sorted(commits))}.\n"
