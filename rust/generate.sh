#!/usr/bin/env bash
# Writes both crates' src/sys.rs from the C headers. With --check it writes nothing, and fails if one would change.
# The versions are Debian 12's: bindgen 0.60 needs a libclang before 16, and other versions print other text.
set -euo pipefail
cd "$(dirname "$0")"

export LIBCLANG_PATH=${LIBCLANG_PATH:-/usr/lib/llvm-14/lib} CLANG_PATH=${CLANG_PATH:-/usr/bin/clang-14}
mode=${1:-}

generate() {
    local file=$1/src/sys.rs header=$2 text
    text=$(bindgen --size_t-is-usize --with-derive-default --no-derive-debug --no-prepend-enum-name --no-doc-comments \
        --no-layout-tests --no-rustfmt-bindings --disable-header-comment --ctypes-prefix ::std::ffi \
        --allowlist-file '\.\./.*' \
        --raw-line "//! The declarations of $(basename "$header"). rust/generate.sh writes this file: do not edit it." \
        --raw-line '#![allow(dead_code, non_camel_case_types, clippy::all, clippy::undocumented_unsafe_blocks)]' \
        "${@:3}" "$header" -- -I../include | rustfmt --edition 2021)
    if [[ $mode != --check ]]; then
        echo "$text" >"$file"
    elif ! diff --unified "$file" - <<<"$text"; then
        echo "rust/$file differs from the headers: run rust/generate.sh" >&2
        return 1
    fi
}

generate secant ../include/secant/secant.h
generate c-kzg ../src/compat/ckzg/include/ckzg.h --blocklist-type '_IO_.*|__off.*|FILE' --raw-line 'pub enum FILE {}'
