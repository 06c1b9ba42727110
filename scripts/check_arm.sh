#!/usr/bin/env bash
# Builds the library and the command for 64-bit Arm in build-arm/, and audits that CPU code under qemu-user. Its results
# must also be those of the build in build/, byte for byte. JOBS limits the processes.
set -euo pipefail
cd "$(dirname "$0")/.."

# The two static libraries come from the system's own package sources, without adding an architecture to the system.
root=$PWD/build-arm/root
if [[ ! -d $root/usr ]]; then
    mkdir -p "$root/lists/partial"
    apt=(apt-get -qq -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root" -o Dir::State::status=/dev/null
        -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    (cd "$root" && "${apt[@]}" download libcsv-dev libzstd-dev && for package in *.deb; do dpkg-deb -x "$package" .; done)
fi

cached() { sed -n "s/^$1:[A-Z]*=//p" build/CMakeCache.txt; }
cmake --preset default -B build-arm -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$(cached CMAKE_CXX_COMPILER_LAUNCHER)" \
    -DCMAKE_LIBRARY_PATH="$root/usr/lib/aarch64-linux-gnu" \
    -DSECANT_CODEGEN="$PWD/build/src/codegen/secant-codegen" -DSECANT_CUDA=OFF -DSECANT_WERROR=ON \
    -DSECANT_CURVES="secp256k1;bn254;bls12-381"
cmake --build build-arm --target secant_products --parallel "${JOBS:-$(nproc)}"

# Kernels that are compiled at run time need the cross compiler and its linker.
mkdir -p build-arm/tools
ln -sf "$(command -v aarch64-linux-gnu-ld)" build-arm/tools/ld
audit=(audit --device cpu --size 16 --json)
PATH=$PWD/build-arm/tools:$PATH SECANT_CXX=aarch64-linux-gnu-g++ \
    qemu-aarch64 -L /usr/aarch64-linux-gnu build-arm/bin/secant "${audit[@]}" >build-arm/audit.json
diff <(jq .operations build-arm/audit.json) <(build/bin/secant "${audit[@]}" 2>/dev/null | jq .operations)
echo "The audit passes on emulated Arm, with the same results as here."
