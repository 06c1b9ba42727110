"""Audits and benchmarks devices, keeps their reports in evidence/, and marks their platforms as validated."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import gate
from status import Json, Refusal, audited_in, check_folder_name, is_from, read_json, read_platforms, require


def keep(root: Path, name: str, reports: Path) -> None:
    """Copies the reports to evidence/`name` and lists them in the status file, unless the gate would refuse them."""
    audit = read_json(reports / "audit.json")
    platforms = read_platforms(root)
    fitting = [platform for platform in platforms if is_from(audit, platform)]
    require(len(fitting) == 1, f"{len(fitting)} platforms of status.json fit {audit['device']['name']}, and one must")
    platform = fitting[0]
    for other in platforms:
        require(other is platform or name not in other.evidence, f"it holds the reports of {other.name}")
    audited_in(reports, platform)

    shutil.rmtree(root / "evidence" / name, ignore_errors=True)  # its other reports are of an older commit
    shutil.copytree(reports, root / "evidence" / name)
    status: Json = read_json(root / "evidence/status.json")
    entry = status["platforms"][platforms.index(platform)]
    entry.update(status="validated", evidence=sorted({*platform.evidence, name}))
    entry.pop("tested", None)
    (root / "evidence/status.json").write_text(json.dumps(status, indent=2) + "\n", encoding="utf-8")


def main() -> int:
    parser = gate.option_parser(__doc__)
    parser.add_argument(
        "devices", nargs="+", metavar="DEVICE=VENDOR/MODEL/DRIVER", help="such as hip=amd/mi210/hip-6.4"
    )
    parser.add_argument("--bench", default="", help="more arguments for `secant bench`, such as --bench='ecdsa -s 3'")
    options = parser.parse_args()

    failed = False
    for device, _, name in (choice.partition("=") for choice in options.devices):
        reports = Path(tempfile.mkdtemp(prefix="secant-")) / "reports"
        try:
            check_folder_name(name)
            reports.mkdir()
            for kind, more in (("audit", []), ("bench", options.bench.split())):
                with (reports / f"{kind}.json").open("wb") as report:
                    subprocess.run(
                        [options.secant, kind, *more, "--device", device, "--json"], stdout=report, check=True
                    )
            keep(options.root, name, reports)
        except (Refusal, OSError, subprocess.CalledProcessError) as error:
            failed = True
            print(f"{device}={name} is not recorded: {error}", file=sys.stderr)
            if any(report.stat().st_size for report in reports.glob("*")):
                print(f"What was written is in {reports}.", file=sys.stderr)
                continue
        shutil.rmtree(reports.parent)
    return gate.run(options.root, options.secant, write=True) or int(failed)


if __name__ == "__main__":
    sys.exit(main())
