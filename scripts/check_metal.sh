#!/usr/bin/env bash
# Checks the Metal source of every built module, or with "sample" one for each kernel file.
# On macOS, Apple's compiler does that. Elsewhere clang checks the rules of Metal that it can.
set -euo pipefail
cd "$(dirname "$0")/.."

stand_in=(-fsyntax-only -Itests/codegen/user -Werror -Wno-unknown-attributes -Wno-keyword-macro)

# Metal is C++14 without some of its words, and with some of its own.
as_cpp() {
    clang -x c++ -std=c++14 -pedantic-errors -Wvla "${stand_in[@]}" - <<<"$1"
}

# It has address spaces. C++ for OpenCL has the same, and marks each pointer that names none, which Metal forbids.
# Unlike Metal, it tells a private variable from a temporary in `a ? b : c`, so that error alone is let through.
as_opencl_cpp() {
    local printed plain="'(const )?(__private )?[A-Za-z_0-9]+'( [(]aka [^)]*[)])?"
    printed=$(clang -x clcpp -cl-std=clc++1.0 -cl-no-stdinc -ferror-limit=0 "${stand_in[@]}" -Xclang -ast-print - <<<"$1" 2>&1)
    grep -q 'void indirect_' <<<"$printed" &&
        ! grep -E ': (fatal )?error: |__generic [A-Za-z_0-9 ]+[(]?[*]|^static [^{]*[(][^{]*[a-z_0-9][[][0-9]*[]]' <<<"$printed" |
        grep -vE "incompatible operand types [(]$plain and ${plain}[)]" >&2
}

# In OpenCL C no pointer changes its address space, nothing at file scope varies, and no local is static.
# The module's OpenCL source has the same text between its prelude and its entry points.
as_opencl_c() {
    clang -x cl -cl-std=CL1.2 -fsyntax-only -Werror - <<<"$1"
}

# The stand-in's macro for the address space would also swallow the attribute of the same name.
metal_text() { sed 's/threadgroup(/block(/g' "$1"; }

check() {
    if [[ $(uname) == Darwin ]]; then
        xcrun metal -std=metal3.0 -w -c "$1" -o /dev/null
    else
        as_cpp "$(metal_text "$1")${2:-}" && as_opencl_cpp "$(metal_text "$1")${2:-}" &&
            as_opencl_c "$(cat "${1%.metal}.portable.cl")${2:-}"
    fi
}

modules=$(scripts/modules.sh .metal "${1:-}")
failed=0
for module in $modules; do
    check "$module" || { echo "$module is not valid Metal." >&2; failed=1; }
done
((failed == 0)) || exit 1

if [[ $(uname) != Darwin ]]; then
    for fault in 'FN u32 f(u32* p) { return *p; }' 'FN u32 f(u32 words[2]) { return words[0]; }' \
        'FN u32 f(GLOBAL u32* p) { SHARED u32* q = p; return *q; }' 'FN u32 f(u32 vertex) { return vertex; }' \
        'FN u32 f(u32 n) { return (u32)(double)n; }' 'FN u32 f(u32 n) { static u32 s; return s += n; }' \
        'FN Lane f(GLOBAL Lane* a, Lane b) { return b.index == 0 ? *a : b; }' \
        'FN Lane f(u64 n) { const Lane lane = {n, 0, 1, 1}; return lane; }'; do
        if check "${modules%%$'\n'*}" $'\n'"$fault" 2>/dev/null; then
            echo "The check missed a planted fault: $fault" >&2
            exit 1
        fi
    done
    check "${modules%%$'\n'*}" $'\nFN u32 f(PRIVATE u32* p) { return *p; }'
fi
echo "$(wc -l <<<"$modules") modules pass as Metal."
