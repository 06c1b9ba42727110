"""The package, its native layer and that layer's stub keep up with the C headers."""

import re
from pathlib import Path

import secant
from secant import _native

ROOT, PACKAGE = Path(__file__).parents[2], Path(secant.__file__).parent
HEADERS = re.sub(r"/\*.*?\*/", "", "".join(map(Path.read_text, ROOT.glob("include/secant/*.h"))), flags=re.DOTALL)


def test_every_function_of_the_c_interface_is_reached():
    used = re.findall(r"_native\.(\w+)", "".join(map(Path.read_text, PACKAGE.glob("*.py"))))
    missing = set(re.findall(r"SECANT_API [^(;#]*?secant_(\w+)\(", HEADERS)) - set(used)
    by_the_native_layer = {"last_error", "device_caution"}
    assert {name for name in missing if not name.endswith(("_destroy", "_close", "_free"))} == by_the_native_layer


def test_every_member_of_a_struct_can_be_set():
    source = (ROOT / "python/src/structs.hpp").read_text()
    readers = re.findall(
        r"void read\w*\(Members& members, (secant_\w+)& value[^{]*(.*?)(?=inline|#undef)", source, re.DOTALL
    )
    read = {}
    for struct, body in readers:
        read.setdefault(struct, set()).update(re.findall(r"(?:MEMBER|ARRAY|COUNT)\((\w+)", body))
    declared = dict(re.findall(r"typedef struct (\w+) \{(.*?)\}", HEADERS, re.DOTALL))
    assert len(read) > 15
    assert read == {struct: set(re.findall(r"(\w+)[,;]", declared[struct])) for struct in read}


def test_the_stub_has_the_names_of_the_native_layer():
    stub = re.findall(r"^(?:def |class )?([A-Za-z]\w*)[(:]", (PACKAGE / "_native.pyi").read_text(), re.MULTILINE)
    assert set(stub) == {name for name in vars(_native) if not name.startswith("_")}
