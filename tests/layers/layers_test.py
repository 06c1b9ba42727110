"""The order of the folders, in this project and in a copy with wrong includes."""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
from layers import problems  # noqa: E402


class Layers(unittest.TestCase):
    def test_folders_depend_one_way(self):
        self.assertEqual(list(problems(ROOT)), [])

    def test_a_wrong_include_and_an_unlisted_folder_are_named(self):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("docs", "src", "tools"):
            shutil.copytree(ROOT / name, root / name)
        (root / "src/compat/planted.cpp").write_text('#include "device/device.hpp"\n')
        (root / "src/device/cpu/planted.h").write_text('#include "../../msm/sort.h"\n')
        (root / "src/runtime/planted.hpp").write_text('#include "ec/group.hpp"\n#include "device/device.hpp"\n')
        (root / "tools/planted.cpp").write_text('#include "text/json.hpp"\n#include "../src/api/context.hpp"\n')
        (root / "src/planted").mkdir()
        expected = [
            "docs/architecture.md does not list src/planted/",
            "src/compat/planted.cpp may not include from src/device/",
            "src/device/cpu/planted.h may not include from src/msm/",
            "src/runtime/planted.hpp may not include from src/ec/",
            "tools/planted.cpp may not include from src/api/",
        ]
        self.assertEqual(list(problems(root)), expected)


if __name__ == "__main__":
    unittest.main()
