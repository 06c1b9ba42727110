#!/usr/bin/env bash
# Compiles the host code for macOS on Arm with zig, which carries Apple's C headers and libc++. Nothing is linked or run.
# Needs the build that `make` leaves. ZIG names another command, and JOBS limits the processes.
set -euo pipefail
cd "$(dirname "$0")/.."

read -r -a zig <<<"${ZIG:-zig}"
# Debian's header-only libraries, without its C headers.
mkdir -p build/macos/include
for name in boost CL CLI csv.h fmt nlohmann toml++ zstd.h zstd_errors.h; do ln -sfn "/usr/include/$name" "build/macos/include/$name"; done

# Each file gets the definitions that the build gives it. Debian 12's Boost needs two more with libc++.
jq -r '.[] | select(.file | test("/(src|tools)/.*[.]cpp$")) | [(.command | scan(" -D[^ ]+")), .file] | join(" ")' build/compile_commands.json |
    xargs -L 1 -P "${JOBS:-$(nproc)}" "${zig[@]}" c++ -target aarch64-macos -std=c++20 -O0 -g0 -c -o build/macos/last.o \
        -fno-cxx-modules -DBOOST_NO_CXX98_FUNCTION_BASE -DBOOST_ASIO_HAS_STD_INVOKE_RESULT \
        -include src/device/macos.hpp -Isrc -Itools -Iinclude -Ibuild/generated -isystem build/macos/include
echo "The host code compiles for macOS."
