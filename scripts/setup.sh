#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that are missing for the given purposes: build, test, bindings, duckdb,
# release, rust, cross, fuzz, lint.
set -euo pipefail

if [[ $(uname) == Darwin ]]; then exec "$(dirname "$0")/setup_macos.sh"; fi

declare -A packages=(
    [build]="make g++ cmake ninja-build libboost-dev libcli11-dev libcsv-dev libfmt-dev libtomlplusplus-dev libzstd-dev
             nlohmann-json3-dev opencl-c-headers python3-pip"
    [test]="libgmp-dev libgtest-dev libgmock-dev libsecp256k1-dev libssl-dev ocl-icd-libopencl1
            pocl-opencl-icd qemu-user valgrind clang python3 pkg-config dpkg-dev file"
    [bindings]="bindgen clang-14 libclang1-14 golang-go pkg-config xz-utils python3-dev python3-venv iproute2 util-linux"
    [duckdb]="python3-venv"
    [release]="dpkg-dev file git lintian python3-venv"
    [rust]="cargo-web rustfmt-web rust-web-clippy"
    [cross]="hipcc g++-aarch64-linux-gnu qemu-user clang jq"
    [fuzz]="clang-22 libclang-rt-22-dev"
    [lint]="clang-format-14 clang-tidy-22 git python3-dev python3-venv"
)

wanted=()
for purpose in "$@"; do
    read -r -d '' -a names <<<"${packages[$purpose]}" || true
    wanted+=("${names[@]}")
done

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Make sure that it has the equivalents of: ${wanted[*]}" >&2
    exit 0
fi

missing=()
for name in "${wanted[@]}"; do
    [[ $(dpkg-query --show --showformat=' ${db:Status-Status}' "$name" 2>/dev/null) == *" installed"* ]] || missing+=("$name")
done
((${#missing[@]})) || exit 0

echo "Missing packages: ${missing[*]}" >&2
if [[ -t 0 ]]; then
    read -r -p "Install them with apt-get? [Y/n] " answer
    [[ -z $answer || $answer == [Yy]* ]] || { echo "Nothing was installed." >&2; exit 1; }
fi
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
