import re
from pathlib import Path

import pytest
from support import run_python

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "output"),
    [
        ("wallet_server", "The first wallet owns output 1 of row 17. The second wallet owns output 1 of row 900."),
        ("ethereum_client", "Column 70 is invalid. The blobs are recovered: True"),
    ],
)
def test_example(name, output):
    assert run_python((ROOT / f"examples/python/{name}.py").read_text()) == output.split()


def test_the_manuals_code_prints_what_it_says():
    code = "".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL))
    promised = " ".join(re.findall(r"^print\(.*  # (.*)$", code, re.MULTILINE)).split()
    assert promised
    assert run_python(code) == promised
