#!/usr/bin/env bash
# Checks the format of all code, and runs clang-tidy, ruff and mypy. Needs the build that `make test` leaves.
# The versions are Debian 12's. clang-tidy 22 passes over system headers, which halves its time.
set -euo pipefail
cd "$(dirname "$0")/.."

git ls-files -z '*.c' '*.cpp' '*.h' '*.hpp' | xargs -0 clang-format-14 --dry-run --Werror

[[ -x build/lint/python/bin/pip ]] || python3 -m venv build/lint/python
build/lint/python/bin/pip install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0 nanobind==3.1.0
build/lint/python/bin/ruff format --check --quiet
build/lint/python/bin/ruff check --quiet
# test_python.sh checks the types of the Python package and its examples, since it has their dependencies.
git ls-files -z '*.py' ':!tests' ':!python' ':!examples/python' |
    xargs -0 build/lint/python/bin/mypy --strict --cache-dir build/lint/mypy

# Kernel text is checked inside the C++ modules that are made of it: one module for each kernel file.
modules() {
    local -A seen=()
    local source kernels
    for source in build/generated/modules/*.portable.cpp; do
        kernels=$(grep -o '^KERNEL void [a-z_0-9]*' "$source" | tr -d '\n')
        [[ -n ${seen[$kernels]:-} ]] || printf '%s\0' "$source"
        seen[$kernels]=1
    done
    # Between them, these have every wide file.
    printf 'build/generated/modules/%s.twin.cpp\0' bip352_scan ec_points_bn254_g2 fk20_steps_bn254_g1 \
        msm_batched_affine_bn254_g1 ntt_scalars_bn254_g1 pairing_ate_bn254_g2 ec_sums_bls12_381_g1 \
        bls_hash_bls12_381_g1
}

cmake --build build --target duckdb_headers >/dev/null

mkdir -p build/lint
# These options are for GCC only. Without the precompiled header, each file must include what it uses.
sed 's/ -fno-gnu-unique//; s/ -Werror//; s/ -include [^ ]*cmake_pch.hxx//' build/compile_commands.json \
    >build/lint/compile_commands.json

tidy() {
    xargs -0 -I {} -P "$(nproc)" clang-tidy-22 --quiet {} "$@" 2>&1 | { grep -v ' warnings\? generated\.$' || true; }
}

{ git ls-files -z '*.c' '*.cpp' ':!python'; modules; } | tidy -p build/lint

# The extension module is no part of that build.
git ls-files -z 'python/*.cpp' | tidy -- -std=c++20 -Iinclude -Isrc/compat/ckzg/include \
    -isystem "$(build/lint/python/bin/python -m nanobind --include_dir)" \
    -isystem "$(build/lint/python/bin/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"
echo "Format and lint are clean."
