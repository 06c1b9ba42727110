#!/usr/bin/env bash
# Lints and tests the Rust and Go packages, and runs their examples, offline. It needs a finished build/, or an
# installed Secant on PKG_CONFIG_PATH. Its arguments choose the languages: rust, go, or by default both.
set -euo pipefail
cd "$(dirname "$0")/.."

export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:-$PWD/build/lib/pkgconfig}
pkg-config --print-errors --exists secant ckzg
SECANT_SHARED=$(realpath -m "${SECANT_SHARED:-../shared}")
export SECANT_SHARED SECANT_DEVICE=${SECANT_DEVICE:-cpu}
export CARGO_TARGET_DIR=$PWD/build/bindings/rust CARGO_NET_OFFLINE=true
export GOCACHE=$PWD/build/bindings/go GOPATH=$PWD/build/bindings/gopath GOPROXY=off GOFLAGS=-buildvcs=false

lint_rust() {
    if cargo clippy --version &>/dev/null; then
        cargo clippy --quiet --locked "$@" -- --deny warnings
    else
        echo "SKIPPED: clippy is not installed" >&2
    fi
}

# CI never skips this: it has the bindgen that wrote the files.
check_declarations() {
    if [[ -v SECANT_TEST_NO_SKIP || $(bindgen --version 2>/dev/null) == "bindgen 0.60."* ]]; then
        ./generate.sh --check
    else
        echo "SKIPPED: comparing Rust's declarations with the headers, which needs bindgen 0.60" >&2
    fi
}

test_rust() (
    cd rust
    check_declarations
    cargo fmt --all --check --manifest-path client/Cargo.toml
    cargo fmt --all --check
    features=(--no-default-features --features c-kzg/std)
    lint_rust --all-targets "${features[@]}"
    cargo test --quiet --locked "${features[@]}"
    cargo run --quiet --locked --package secant --example prover
    cargo run --quiet --locked --package secant --example node
    lint_rust --package c-kzg
    cd client
    lint_rust
    cargo run --quiet --locked
)

test_go() (
    cd go
    LD_LIBRARY_PATH=$(pkg-config --variable=libdir secant)${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    export LD_LIBRARY_PATH
    unformatted=$(gofmt -l .)
    [[ -z $unformatted ]] || { echo "gofmt would change: $unformatted" >&2; exit 1; }
    for module in secant ckzg client; do (cd $module && go vet ./...); done
    run_tests() { (cd "$1" && go test -count=1 -v "${@:2}" . | grep -v '^=== '); }  # with -v, so that skips show
    run_tests secant -race
    run_tests ckzg/bindings/go
    (cd secant && go run ./examples/prover && go run ./examples/node)
    setup=$SECANT_SHARED/vectors/kzg/trusted_setup.txt
    if [[ -f $setup || -v SECANT_TEST_NO_SKIP ]]; then
        cd client && go run . "$setup"
    else
        echo "SKIPPED: the Go client, since $setup is missing" >&2
    fi
)

(($#)) || set -- rust go
for language; do "test_$language"; done
echo "The bindings pass: $*."
