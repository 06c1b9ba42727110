"""Checks that each folder of src/ includes only those that docs/architecture.md lists before it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# These use the public interface, as any other program would, and of src/ only the folders given here.
OUTSIDE = {"include": set(), "src/compat": {"compat"}, "tools": {"text"}}
# The one operation of libufsecp that the public interface lacks runs on the library's runtime.
INSIDE = "src/compat/ufsecp/polynomial"


def problems(root: Path) -> Iterator[str]:
    page = (root / "docs/architecture.md").read_text(encoding="utf-8")
    order = re.findall(r"`src/(\w+)/`", "".join(re.findall(r"^\| `[^|]*", page, re.MULTILINE)))
    folders = {path.name for path in (root / "src").iterdir() if path.is_dir()}
    for folder in sorted(folders - set(order)):
        yield f"docs/architecture.md does not list src/{folder}/"
    allowed = {f"src/{folder}": set(order[: i + 1]) for i, folder in enumerate(order)} | OUTSIDE
    for place, usable in sorted(allowed.items()):
        for file in sorted((root / place).rglob("*.[ch]*")):
            if file.is_relative_to(root / INSIDE):
                continue
            text = file.read_text(encoding="utf-8")
            for used in re.findall(r'^#include ["<](?:\.\./)*(?:src/)?(\w+)/', text, re.MULTILINE):
                if used in folders - usable:
                    yield f"{file.relative_to(root)} may not include from src/{used}/"


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(__file__).resolve().parents[1])) or None)
