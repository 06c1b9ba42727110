"""Says which tests of a run were skipped, and why, from CTest's JUnit report."""

import re
import sys
from collections import Counter
from xml.etree import ElementTree

#: What GoogleTest prints after the place of a skip. It says so for each case of a program that runs several.
REASON = re.compile(r": Skipped\n(.+)")


def main() -> None:
    reasons: Counter[str] = Counter()
    for test in ElementTree.parse(sys.argv[1]).iter("testcase"):
        said = REASON.findall(test.findtext("system-out", ""))
        reasons.update(said or ["no reason was given"] * (test.find("skipped") is not None))
    print("Skipped tests:" if reasons else "No test was skipped.")
    for reason, count in reasons.most_common():
        print(f"{count:5}  {reason}")
    if any("missing" in reason for reason in reasons):
        print("docs/testing.md says where the published vectors come from.")


if __name__ == "__main__":
    main()
