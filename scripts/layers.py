"""Checks that each folder of src/ includes only those that docs/architecture.md lists before it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# These use the public interface, as any other program would.
OUTSIDE = {"compat": {"compat"}}


def problems(root: Path) -> Iterator[str]:
    page = (root / "docs/architecture.md").read_text(encoding="utf-8")
    order = re.findall(r"`src/(\w+)/`", "".join(re.findall(r"^\| `[^|]*", page, re.MULTILINE)))
    folders = {path.name for path in (root / "src").iterdir() if path.is_dir()}
    for folder in sorted(folders):
        if folder not in order:
            yield f"docs/architecture.md does not list src/{folder}/"
            continue
        forbidden = folders - OUTSIDE.get(folder, set(order[: order.index(folder) + 1]))
        for file in sorted((root / "src" / folder).rglob("*.[ch]*")):
            for used in re.findall(r'^#include ["<](?:\.\./)*(\w+)/', file.read_text(encoding="utf-8"), re.MULTILINE):
                if used in forbidden:
                    yield f"{file.relative_to(root)} may not include from src/{used}/"


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(__file__).resolve().parents[1])) or None)
