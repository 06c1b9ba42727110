#!/usr/bin/env bash
# Runs the tests of build/lib/ufsecp.duckdb_extension in the given release of DuckDB's Python package, and
# tries its benchmark.
set -euo pipefail
cd "$(dirname "$0")/.."

venv=build/duckdb-venv
[[ -x $venv/bin/pip ]] || python3 -m venv $venv
$venv/bin/pip install --quiet --disable-pip-version-check --no-compile "duckdb==$1" "$(grep '^pytest=' python/tests/requirements.txt)"
$venv/bin/python -B -m pytest --quiet tests/compat/duckdb
for job in duckdb multispend; do
    $venv/bin/python -B tools/bench/silent_payments.py $job --device cpu --size 8193 --samples 1
done
