"""The gate, on a made-up project whose reports are fixtures, and on a copy of the real one with a false claim."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts/evidence"))
from gate import problems  # noqa: E402
from record import keep  # noqa: E402
from status import Refusal, audited, read_platforms  # noqa: E402

FOLDER = "acme/z9/driver-1"
LINK = f'[26.6](../evidence/{FOLDER}/bench.json "sum 1024 with_transfers ms")'
TABLES = f"""products_per_second = {{ small = 1e6 }}
[tables.sums]
folder = "{FOLDER}"
report = "peers"
columns = {{ ms = "ms", Ratio = "ratio", Limit = "limit" }}
rows = [{{ label = "A sum", job = "sum", size = 1024, products = 13, field = "small" }}]"""
PRINTED = f"""On a Z9:
<!-- figures: sums -->

| Job | Size | ms | Ratio | Limit |
|---|--:|--:|--:|--:|
| A sum | 2^10 | 26.6 | 3.76 | 50% |

[Measured](../evidence/{FOLDER}/peers.json) at `aaaaaaa`.
<!-- end -->"""
OPERATIONS = [{"name": "sum", "secrecy": "public inputs"}, {"name": "sign", "secrecy": "constant time"}]


def origin(kind):
    device = {"id": "cuda:0", "name": "Acme Z9", "driver": "driver 1", "is_gpu": True}
    texts = dict.fromkeys(("version", "toolkit", "system", "date", "command"), "fixture")
    return {"report": kind, "commit": "a" * 40, "seed": 1, "device": device, **texts}


class Project:
    def __init__(self):
        common = {"gpu": True, "note": "a fixture"}
        self.cuda = {"name": "cuda", "backend": "cuda", "device": "Acme", "cards": "Z9", **common}
        self.cuda |= {"status": "validated", "evidence": [FOLDER]}
        self.hip = {"name": "hip", "backend": "hip", "device": "HIP", "cards": "Y8", "status": "unvalidated", **common}
        self.sum = {"name": "sum", "result": "passed", "known": 1, "negative": 1, "compared": 2, "faults_caught": 4}
        self.audit = origin("audit") | {"passed": True, "size": 4099, "operations": [self.sum]}
        self.audit["curves"] = ["secp256k1", "bn254", "bls12-381"]
        timed = {"median_seconds": 0.02658, "items_per_second": 38525.2}
        self.bench = origin("bench") | {"results": [{"job": "sum", "size": 1024, "with_transfers": timed}]}
        self.more = self.bench | {"results": [self.bench["results"][0] | {"peer": {"median_seconds": 0.1}}]}
        self.renewed = False
        self.described = TABLES
        self.speed = f"On a Z9 a sum takes {LINK} ms."
        self.cautioned = {"hip"}
        self.edit_tables = str

    def problems(self):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            files = {
                "README.md": "# Fixture\n",
                "docs/speed.md": f"# Speed\n{self.speed}\n",
                "docs/backends.md": "<!-- printed by scripts/evidence -->\n<!-- end -->\n",
                "evidence/status.json": json.dumps({"platforms": [self.cuda, self.hip]}),
                "evidence/tables.toml": self.described,
                f"evidence/{FOLDER}/audit.json": self.audit and json.dumps(self.audit),
                f"evidence/{FOLDER}/bench.json": self.bench and json.dumps(self.bench),
                f"evidence/{FOLDER}/peers.json": self.bench and json.dumps(self.more),
            }
            for name, text in files.items():
                if text:
                    (root / name).parent.mkdir(parents=True, exist_ok=True)
                    (root / name).write_text(text, encoding="utf-8")
            list(problems(root, OPERATIONS, self.cautioned, write=True))
            if not self.renewed:
                (root / "docs/speed.md").write_text(files["docs/speed.md"], encoding="utf-8")
            self.page = (root / "docs/speed.md").read_text(encoding="utf-8")
            page = root / "docs/backends.md"
            self.tables = page.read_text(encoding="utf-8")
            page.write_text(self.edit_tables(self.tables), encoding="utf-8")
            return "\n".join(problems(root, OPERATIONS, self.cautioned))

    def without_reports(self):
        self.audit = self.bench = None
        self.cuda.update(status="tested", evidence=[], tested=["sum"], figures_without_reports=["docs/speed.md#Speed"])
        self.speed = "On a Z9 a sum takes 26.6 ms."
        return self


def says(text):
    return lambda project: setattr(project, "speed", text)


def describes(old, new):
    def edit(project):
        project.described, project.speed, project.renewed = TABLES.replace(old, new), PRINTED, True

    return edit


FALSE_CLAIMS = [
    ("differs from its reports", says(PRINTED.replace("26.6", "21.6"))),
    ("differs from its reports", says(PRINTED.replace("50% |\n", "50% |\n| Another | 1 | 1.5 | 2 | 3% |\n"))),
    ("does not describe it", says(PRINTED.replace("sums", "others"))),
    ("names Z9, and has '20 ms'", says(PRINTED + " Another takes 20 ms.")),
    ("has a figure that no report gave", describes("A sum", "A sum in 20 ms")),
    ("no such measurement", describes("1024", "2048")),
    ("not that of a validated platform", describes("z9", "y8")),
    ("called validated, and lists no reports", lambda p: p.hip.update(status="validated")),
    ("from another platform", lambda p: p.hip.update(status="validated", evidence=[FOLDER])),
    ("from another platform", lambda p: p.audit["device"].update(is_gpu=False)),
    ("from another platform", lambda p: p.audit["device"].update(name="Other")),
    ("is none of", lambda p: p.hip.update(status="Validated")),
    ("audit.json cannot be read", lambda p: setattr(p, "audit", None)),
    ("bench.json cannot be read", lambda p: setattr(p, "bench", None)),
    ("of another kind", lambda p: setattr(p, "audit", p.bench)),
    ("from a mock", lambda p: p.audit["device"].update(name="Acme Mock Card")),
    ("not from a clean commit", lambda p: p.audit.update(commit="a" * 40 + "-dirty")),
    ("differ in device, driver or commit", lambda p: p.bench["device"].update(driver="driver 2")),
    ("differ in device, driver or commit", lambda p: p.bench.update(commit="b" * 40)),
    ("and peers.json differ in", lambda p: p.more.update(commit="b" * 40)),
    ("no such measurement of a peer", says(LINK.replace(" ms", " times_peer"))),
    ("lacks a member", lambda p: p.audit.pop("command")),
    ("the audit failed", lambda p: p.audit.update(passed=False)),
    ("sum failed", lambda p: p.sum.update(result="failed")),
    ("ran no operation", lambda p: p.sum.update(result="not run")),
    ("missed its planted fault", lambda p: p.sum.update(faults_caught=3)),
    ("fewer curves or items", lambda p: p.audit.update(size=16)),
    ("fewer curves or items", lambda p: p.audit.update(curves=["bn254"])),
    ("no platform lists these", lambda p: p.cuda.update(status="tested", evidence=[], tested=["sum"])),
    ("disagree on whether hip", lambda p: p.cautioned.clear()),
    ("tables differ", lambda p: setattr(p, "edit_tables", lambda text: text.replace("–", "audited"))),
    ("tables differ", lambda p: setattr(p, "edit_tables", lambda text: text.replace("public inputs", "constant time"))),
    ("its report says 26.6", says(LINK.replace("26.6", "21.6"))),
    ("no such measurement", says(LINK.replace("1024", "2048"))),
    ("no such measurement", says(LINK.replace("with_", "without_"))),
    ("not that of a validated platform", says(LINK.replace("z9", "y8"))),
    ("must be a number with the title", says(LINK.replace(" ms", " fortnights"))),
    ("names Z9, and has '20 ms'", says(f"On a Z9 a sum takes {LINK} ms, and another 20 ms.")),
    ("names Y8, and has '5 million sums a second'", says("A Y8 does 5 million sums a second.")),
    ("names Y8", says("| Job | Y8 |\n|---|---|\n| sum | 1.5 |")),
    ("names Y8", lambda p: says("A Z9 takes 26.6 ms, and a Y8 30 ms.")(p.without_reports())),
    ("listed under figures_without_reports, and has none", lambda p: says("Fast.")(p.without_reports())),
    ("can have no figures", lambda p: p.hip.update(figures_without_reports=["docs/speed.md#Speed"])),
]


class Gate(unittest.TestCase):
    def test_true_claims_pass_and_fill_the_table(self):
        project = Project()
        project.speed += " That is " + LINK.replace("26.6", "38525").replace(" ms", " per_second") + " a second."
        self.assertEqual(project.problems(), "")
        self.assertIn("| `sum` | public inputs | audited | – |\n| `sign` | constant time | – | – |", project.tables)
        self.assertEqual(project.without_reports().problems(), "")
        self.assertIn("| `sum` | public inputs | tested | – |", project.tables)
        self.assertIn("no report backs them**:\n\n- [docs/speed.md#Speed](../docs/speed.md#speed)", project.tables)

    def test_figures_are_renewed_from_their_reports(self):
        def link(shown, unit):
            return f'[{shown}](../evidence/{FOLDER}/peers.json "sum 1024 with_transfers {unit}")'

        project = Project()
        project.speed, project.renewed = link("1.00", "times_peer") + PRINTED.replace("26.6", "1"), True
        self.assertEqual(project.problems(), "")
        self.assertIn(link("3.76", "times_peer") + PRINTED, project.page)

    def test_a_table_gives_the_memory_of_both_sides(self):
        project = Project()
        peer = {"median_seconds": 0.1, "table_bytes": 3 << 29}
        project.more["results"] = [project.more["results"][0] | {"table_bytes": 9 << 30, "peer": peer}]
        project.described = TABLES.replace('Ratio = "ratio", Limit = "limit"', 'Own = "table", Peer = "peer_table"')
        project.speed, project.renewed = PRINTED, True
        self.assertEqual(project.problems(), "")
        self.assertIn("| A sum | 2^10 | 26.6 | 9.00 | 1.50 |", project.page)

    def test_a_figure_may_open_a_range_in_brackets(self):
        project = Project()
        project.speed += f" [{LINK} – {LINK}]"
        self.assertEqual(project.problems(), "")

    def test_false_claims_are_refused_with_the_cause(self):
        for cause, make_false in FALSE_CLAIMS:
            with self.subTest(cause):
                project = Project()
                make_false(project)
                self.assertIn(cause, project.problems())

    def test_this_project_passes_until_hip_is_called_validated(self):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            shutil.copy(ROOT / "README.md", root)
            for name in ("docs", "evidence"):
                shutil.copytree(ROOT / name, root / name)
            secant = os.environ.get("SECANT_COMMAND", ROOT / "build/bin/secant")
            gate = [sys.executable, "-B", ROOT / "scripts/evidence/gate.py", "--root", root, "--secant", secant]
            outcome = subprocess.run(gate, capture_output=True, text=True, check=False)
            self.assertEqual(outcome.returncode, 0, outcome.stderr)

            status = json.loads((root / "evidence/status.json").read_bytes())
            platforms = {platform["name"]: platform for platform in status["platforms"]}
            platforms["hip"].update(status="validated")
            (root / "evidence/status.json").write_text(json.dumps(status))
            outcome = subprocess.run(gate, capture_output=True, text=True, check=False)
            self.assertEqual(outcome.returncode, 1)
            self.assertRegex(outcome.stderr, "hip: it is called validated, and lists no reports")


class Record(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project, before = Project(), Project().without_reports()
        (self.root / "reports").mkdir()
        (self.root / "evidence").mkdir()
        (self.root / "evidence/status.json").write_text(json.dumps({"platforms": [before.hip, before.cuda]}))

    def keep(self):
        for kind in ("audit", "bench"):
            (self.root / f"reports/{kind}.json").write_text(json.dumps(getattr(self.project, kind)))
        keep(self.root, FOLDER, self.root / "reports")

    def test_good_reports_validate_their_platform_alone(self):
        self.keep()
        self.keep()
        hip, cuda = read_platforms(self.root)
        self.assertEqual((hip.status, cuda.status, cuda.evidence), ("unvalidated", "validated", [FOLDER]))
        self.assertEqual(audited(self.root, cuda), {"sum"})

    def test_refused_reports_change_nothing(self):
        self.keep()
        kept = {path: path.read_bytes() for path in self.root.glob("evidence/**/*.json")}
        self.project.sum.update(faults_caught=3)
        self.assertRaisesRegex(Refusal, "missed its planted fault", self.keep)
        self.project.audit["device"].update(name="Other")
        self.assertRaisesRegex(Refusal, "0 platforms", self.keep)
        self.project.audit["device"].update(id="hip:0", driver="HIP")
        self.assertRaisesRegex(Refusal, "holds the reports of cuda", self.keep)
        self.assertEqual({path: path.read_bytes() for path in self.root.glob("evidence/**/*.json")}, kept)


if __name__ == "__main__":
    unittest.main()
