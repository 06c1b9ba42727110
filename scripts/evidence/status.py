"""evidence/status.json, and whether the reports bear it out."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]
STATUSES = ("validated", "tested", "unvalidated")
PROVENANCE = ("version", "commit", "toolkit", "system", "date", "command", "seed")
# `secant audit` takes these by default. A report must cover as much.
CURVES = {"secp256k1", "bn254", "bls12-381"}
LEAST_SIZE = {True: 4099, False: 67}


class Refusal(Exception):
    """A claim that the evidence does not support."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)


@dataclass
class Platform:
    """A back end on a kind of hardware. docs/validation.md describes the members."""

    name: str
    backend: str
    gpu: bool
    device: str
    status: str
    note: str
    cards: str = ""
    evidence: list[str] = field(default_factory=list)
    tested: list[str] = field(default_factory=list)
    figures_without_reports: list[str] = field(default_factory=list)


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise Refusal(f"{path.name} cannot be read: {error}") from error


def read_platforms(root: Path) -> list[Platform]:
    try:
        return [Platform(**entry) for entry in read_json(root / "evidence/status.json")["platforms"]]
    except (KeyError, TypeError) as error:
        raise Refusal(f"status.json has a missing or unknown member: {error}") from error


def check_folder_name(name: str) -> None:
    require(
        re.fullmatch(r"[a-z0-9][-.a-z0-9]*(/[a-z0-9][-.a-z0-9]*){2}", name),
        f"'{name}' is not vendor/model/driver, in lower case",
    )


def described(report: Json) -> str:
    return f"{report['device']['name']}; {report['device']['driver']}; {report['system']}"


def is_from(report: Json, platform: Platform) -> bool:
    device = report["device"]
    kind = (device["id"].split(":")[0], device["is_gpu"])
    return kind == (platform.backend, platform.gpu) and bool(re.search(platform.device, described(report)))


def check_origin(report: Json, kind: str, platform: Platform, file: str) -> None:
    require(report["report"] == kind, f"{file} is a report of another kind")
    for key in PROVENANCE:
        require(report[key] not in ("", None), f"{file} does not record its {key}")
    require(re.fullmatch("[0-9a-f]{40}", report["commit"]), f"{file} is not from a clean commit")
    require(not re.search("mock", described(report), re.IGNORECASE), f"{file} is from a mock, not from hardware")
    require(
        is_from(report, platform),
        f"{file} is from another platform: {report['device']['id']}, {described(report)}",
    )


def audited_in(folder: Path, platform: Platform) -> set[str]:
    """The operations that passed, if the folder's reports hold together."""
    audit = read_json(folder / "audit.json")
    check_origin(audit, "audit", platform, "audit.json")
    for path in sorted({folder / "bench.json", *folder.glob("*.json")} - {folder / "audit.json"}):
        bench = read_json(path)
        check_origin(bench, "bench", platform, path.name)
        require(
            all(audit["device"][key] == bench["device"][key] for key in ("name", "driver"))
            and audit["commit"] == bench["commit"],
            f"audit.json and {path.name} differ in device, driver or commit",
        )
        require(bench["results"], f"{path.name} has no results")
    is_partial = any(entry["result"] == "not run" for entry in audit["operations"])
    require(audit["passed"] is True or is_partial, "the audit failed")
    require(
        set(audit["curves"]) >= CURVES and audit["size"] >= LEAST_SIZE[platform.gpu],
        "the audit covers fewer curves or items than it does by default",
    )
    passed = set()
    for entry in audit["operations"]:
        if entry["result"] == "not run":
            continue
        require(entry["result"] == "passed", f"{entry['name']} failed")
        checks = entry["known"] + entry["negative"] + entry["compared"]
        require(entry["known"] > 0, f"{entry['name']} met no known answer")
        require(entry["faults_caught"] == checks, f"a check of {entry['name']} missed its planted fault")
        passed.add(entry["name"])
    require(passed, "the audit ran no operation")
    return passed


def audited(root: Path, platform: Platform) -> set[str]:
    """The operations that passed on any of the platform's devices. Refuses a status without its evidence."""
    require(platform.status in STATUSES, f"'{platform.status}' is none of {', '.join(STATUSES)}")
    if platform.status == "validated":
        require(platform.evidence, "it is called validated, and lists no reports")
    else:
        require(not platform.evidence, "it lists reports, and is not called validated")
    require(bool(platform.tested) == (platform.status == "tested"), "`tested` lists operations for that status alone")
    require(
        platform.status != "unvalidated" or not platform.figures_without_reports,
        "it has never run, and so can have no figures",
    )
    covered = []
    for name in platform.evidence:
        check_folder_name(name)
        try:
            covered.append(audited_in(root / "evidence" / name, platform))
        except (KeyError, TypeError, AttributeError) as error:
            raise Refusal(f"{name}: a report lacks a member, or has one of the wrong type: {error}") from error
        except Refusal as refusal:
            raise Refusal(f"{name}: {refusal}") from refusal
    return set().union(*covered)
