"""Refuses a status, a table or a figure that the reports in evidence/ do not bear out."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from figures import figure_problems, renew_figures
from status import Json, Refusal, audited, read_platforms
from tables import with_tables


def problems(root: Path, operations: list[Json], cautioned: set[str], write: bool = False) -> Iterator[str]:
    """`operations` and `cautioned`, the back ends that run only when named, are what the built command says."""
    platforms = read_platforms(root)
    passed = {}
    for platform in platforms:
        try:
            passed[platform.name] = audited(root, platform)
        except Refusal as refusal:
            yield f"evidence/status.json: {platform.name}: {refusal}"
    if len(passed) < len(platforms):
        return

    listed = {name for platform in platforms for name in platform.evidence}
    kept = {path.parent.relative_to(root / "evidence").as_posix() for path in root.glob("evidence/*/**/*.json")}
    for name in sorted(kept - listed):
        yield f"evidence/{name}: no platform lists these reports"
    never_run = {p.backend for p in platforms} - {p.backend for p in platforms if p.status != "unvalidated"}
    for backend in sorted(never_run ^ cautioned):
        yield f"evidence/status.json: it and `secant devices` disagree on whether {backend} is unvalidated"

    if write:
        renew_figures(root, platforms)
    yield from figure_problems(root, platforms)

    page = root / "docs/backends.md"
    text = page.read_text(encoding="utf-8")
    wanted = with_tables(text, platforms, passed, operations)
    if write:
        page.write_text(wanted, encoding="utf-8")
    elif text != wanted:
        yield "docs/backends.md: its tables differ from the evidence; `make evidence` prints them again"


def option_parser(description: str | None) -> argparse.ArgumentParser:
    root = Path(__file__).resolve().parents[2]
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--root", type=Path, default=root, help="the source tree")
    parser.add_argument("--secant", type=Path, default=root / "build/bin/secant", help="the built command")
    return parser


def run(root: Path, command: Path, write: bool) -> int:
    def secant(*arguments: str) -> str:
        return subprocess.run([command, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout

    try:
        operations = json.loads(secant("audit", "--list", "--json"))
        cautioned = set(re.findall(r"^([a-z]+).*\n +unvalidated", secant("devices", "--device", "cpu"), re.MULTILINE))
        found = list(problems(root, operations, cautioned, write))
    except (Refusal, OSError, subprocess.CalledProcessError) as error:
        found = [str(error)]
    print("\n".join(found) or "The docs and the status file agree with the evidence.", file=sys.stderr)
    return 1 if found else 0


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--write", action="store_true", help="print the linked figures and the tables again")
    options = parser.parse_args()
    return run(options.root, options.secant, options.write)


if __name__ == "__main__":
    sys.exit(main())
