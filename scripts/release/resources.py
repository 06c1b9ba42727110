"""Usage: resources.py CUOBJDUMP FATBIN...

Refuses a kernel that does not fit an architecture, or whose stack is much larger there than on Hopper, where it was
tuned. Spilled registers are part of the stack.
"""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

#: Of every architecture since Turing. A group of 128 lanes then fits the 65,536 registers that one may have.
MOST_REGISTERS, MOST_SHARED_BYTES = 255, 48 << 10
#: What a stack may be larger by: that factor, and 32 registers.
STACK_FACTOR, STACK_BYTES = 1.25, 128
HOPPER = 90
LINE = re.compile(r"arch = sm_(\d+)|Function entry_(\w+):\s+REG:(\d+) STACK:(\d+) SHARED:(\d+)")


class Use(NamedTuple):
    registers: int
    stack: int
    shared: int


def read_uses(report: str) -> dict[str, dict[int, Use]]:
    uses: dict[str, dict[int, Use]] = defaultdict(dict)
    architecture = 0
    for heading, kernel, *numbers in LINE.findall(report):
        if heading:
            architecture = int(heading)
        else:
            uses[kernel][architecture] = Use(*map(int, numbers))
    return uses


def problem(use: Use, on_hopper: Use) -> str:
    if use.registers > MOST_REGISTERS or use.shared > MOST_SHARED_BYTES:
        return f"it needs {use.registers} registers and {use.shared} bytes of shared memory"
    if use.stack > on_hopper.stack * STACK_FACTOR + STACK_BYTES:
        return f"its stack has {use.stack} bytes, and on Hopper {on_hopper.stack}"
    return ""


def main() -> int:
    cuobjdump, *files = sys.argv[1:]
    problems, kernels = [], 0
    for file in files:
        report = subprocess.run([cuobjdump, "-res-usage", file], check=True, capture_output=True, text=True).stdout
        if not (uses := read_uses(report)):
            problems.append(f"{file}: no kernel was found")
        kernels += len(uses)
        problems += [
            f"{Path(file).stem}: {kernel} on sm_{architecture}: {found}"
            for kernel, each in uses.items()
            for architecture, use in each.items()
            if (found := problem(use, each[HOPPER]))
        ]
    print("\n".join(problems) or f"All {kernels} kernels fit every architecture.", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
