#!/usr/bin/env bash
# Tries what is in dist/ as a user would, in an empty folder, on the best device or the one that SECANT_DEVICE names.
set -euo pipefail
dist=$(realpath "$(dirname "$0")/../../dist")
whole_jobs=$(realpath "$(dirname "$0")/whole_jobs.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset LD_LIBRARY_PATH PYTHONPATH

try() {
    if grep -q 'was not found' "$1/share/doc/secant/THIRD_PARTY_NOTICES"; then
        echo "$1: THIRD_PARTY_NOTICES lacks a licence" >&2
        exit 1
    fi
    "$whole_jobs" "$1/bin/secant"
}

if [[ -n $(find "$dist" -name '*.whl' -size +100000000c) ]]; then
    echo "A wheel is larger than 100 MB, which PyPI refuses." >&2
    exit 1
fi
python3 -m venv venv
venv/bin/pip install --quiet --disable-pip-version-check numpy
venv/bin/pip install --quiet --disable-pip-version-check --no-index --find-links "$dist" --only-binary :all: secant
venv/bin/python -c 'import secant
context = secant.Context()
secant.ecdsa_verify(context, *secant.ecdsa_samples(context, 100)).require_valid()'
try "$PWD"/venv/lib/python3*/site-packages/secant

tar -xf "$dist"/secant-*-Linux-*.tar.gz
try "$PWD"/secant-*-Linux-*

lintian --allow-root --display-level '>=error' "$dist"/*.deb
for package in "$dist"/*.deb; do dpkg-deb --extract "$package" root; done
try "$PWD/root/usr"
echo "The packages work."
