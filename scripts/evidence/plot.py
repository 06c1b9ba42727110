"""Draws rate against batch size from reports of `secant bench --json`: a panel for each job, a line for each device.

It needs matplotlib.
"""

import argparse
import math
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
from status import Refusal, read_json, require

Rates = dict[int, float]


def lines_by_job(reports: list[Path], wanted: list[str]) -> dict[str, dict[str, Rates]]:
    jobs: dict[str, dict[str, Rates]] = defaultdict(lambda: defaultdict(dict))
    for report in map(read_json, reports):
        device = f"{report['device']['id']}, {report['device']['name']}"
        for row in report["results"]:
            if not wanted or row["job"] in wanted:
                jobs[row["job"]][device][row["size"]] = row["with_transfers"]["items_per_second"]
    for job in wanted:
        require(job in jobs, f"no report has the job {job}")
    require(jobs, "the reports have no results")
    return jobs


def draw(jobs: dict[str, dict[str, Rates]], picture: Path) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "secant"})
    columns = math.ceil(math.sqrt(len(jobs)))
    rows = math.ceil(len(jobs) / columns)
    figure = plt.figure(figsize=(4.4 * columns, 3 * rows + 0.5), layout="constrained")
    devices = list(dict.fromkeys(device for lines in jobs.values() for device in lines))
    legend = {}
    for place, (job, lines) in enumerate(jobs.items(), start=1):
        panel = figure.add_subplot(rows, columns, place, title=job, xlabel="size", ylabel="items a second")
        for device, rates in lines.items():
            sizes = sorted(rates)
            color = f"C{devices.index(device)}"
            (legend[device],) = panel.loglog(sizes, [rates[size] for size in sizes], ".-", color=color)
        panel.set_xscale("log", base=2)
        panel.grid(alpha=0.3)
    figure.legend(legend.values(), legend.keys(), loc="outside lower center", ncols=2, frameon=False)
    figure.savefig(picture, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="the file to write, such as docs/rates.svg")
    parser.add_argument("reports", type=Path, nargs="+")
    parser.add_argument("--job", action="append", default=[], help="a job to draw; may be repeated. By default all")
    options = parser.parse_args()
    try:
        draw(lines_by_job(options.reports, options.job), options.picture)
    except Refusal as refusal:
        parser.error(str(refusal))
    except (KeyError, TypeError) as error:
        parser.error(f"a report is not one of `secant bench --json`: {error!r}")


if __name__ == "__main__":
    main()
