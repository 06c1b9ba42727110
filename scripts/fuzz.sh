#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [SECONDS [READER...]]
# Runs libFuzzer, with ASan and UBSan, on each reader of tests/fuzz. Needs the build that `make test` leaves. The corpus,
# the logs and any input that fails are kept in build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh fuzz
seconds=${1:-180}
shift || true

# These are compiled again, with instrumentation, and take the place of their plain objects.
parsers=(tests/fuzz/{encodings,files,groth16,libfuzzer,transactions}.cpp
    tools/common/{hex,input_file,integer,thread_pool}.cpp tools/cli/{ecdsa_forms,wallet_file}.cpp tools/cli/table/*.cpp
    tools/cli/kzg/{containers,json,transaction}.cpp
    src/codegen/{curve,curve_checks,field,kernel_text,number,pairing,tokens}.cpp
    src/protocols/groth16/{container,json,proving_key,zkey}.cpp src/protocols/transactions/transaction.cpp
    src/{device/binary_cache,protocols/kzg/setup_file,protocols/ecdsa/der,runtime/operation,text/json}.cpp
    build/generated/modules/{ec_codec_b*_g1,ecdsa_verify,schnorr_verify}.portable.cpp)
compiler=(clang++-22 -std=c++20 -O1 -gline-tables-only -w "-fsanitize=fuzzer,address,undefined" -fno-sanitize-recover=all
    -D_GLIBCXX_ASSERTIONS -DFMT_HEADER_ONLY -Isrc -Itools -Iinclude -Itests -Ibuild/generated)
mkdir -p build/fuzz/objects
rm -f build/fuzz/objects/*
printf '%s\n' "${parsers[@]}" |
    xargs -P "$(nproc)" -I {} bash -c '"$@" -c "$0" -o "build/fuzz/objects/${0//\//-}.o"' {} "${compiler[@]}"
mapfile -t archives < <(find build/src build/tools build/tests -name 'libsecant_*.a' -o -name 'libtest_[cs]*.a')
"${compiler[@]}" -o build/fuzz/fuzzer build/fuzz/objects/*.o build/src/api/CMakeFiles/secant_api.dir/*.o \
    -Wl,--start-group "${archives[@]}" -Wl,--end-group -lcsv -lzstd -lsecp256k1 -lgtest -lgmpxx -lgmp

fuzz() {
    local folder=build/fuzz/$1 verdict=clean
    mkdir -p "$folder"
    SECANT_FUZZ=$1 SECANT_CPU=portable build/fuzz/fuzzer "$folder" -max_total_time="$2" -timeout=20 \
        -artifact_prefix="$folder-" -print_final_stats=1 >"$folder.log" 2>&1 || verdict="FAILED, see $folder.log"
    echo "$1: $(sed -n 's/^stat::number_of_executed_units: *//p' "$folder.log") inputs, $verdict"
    [[ $verdict == clean ]]
}
export -f fuzz
if (($#)); then printf '%s\n' "$@"; else build/fuzz/fuzzer; fi | xargs -P "$(nproc)" -I {} bash -c 'fuzz "$@"' - {} "$seconds"
