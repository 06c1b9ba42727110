#!/usr/bin/env bash
# Packs the finished build/, or the Secant that is installed in SECANT_PREFIX, into a wheel; installs that; and runs mypy
# and the Python tests on it.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$PWD/build/python
prefix=${SECANT_PREFIX:-$work/prefix}
[[ -n ${SECANT_PREFIX:-} ]] || cmake --install build --prefix "$prefix" >/dev/null

[[ -x $work/venv/bin/pip ]] || python3 -m venv "$work/venv"
export PATH=$work/venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONPYCACHEPREFIX=$work/bytecode
unset PYTHONDONTWRITEBYTECODE  # or each of Ray's workers would compile all that it imports

# Runs two commands side by side, and fails if either does.
both() {
    "$1" &
    local first=$! status=0
    "$2" || status=$?
    wait "$first" && return "$status"
}

make_wheel() {
    rm -rf "$work/wheels"
    pip wheel --quiet --no-deps --wheel-dir "$work/wheels" -C "cmake.define.SECANT_PREFIX=$prefix" .
}
install_tools() { pip install --quiet --no-compile --requirement python/tests/requirements.txt; }
both make_wheel install_tools
wheel=("$work"/wheels/*.whl)
pip install --quiet --no-compile --no-deps --force-reinstall "${wheel[0]}"

test_package() {
    mypy --strict --cache-dir "$work/mypy" python/secant examples/python
    pytest --quiet python/tests --ignore python/tests/cluster
}

# Without a namespace of its own, these tests skip.
test_cluster() {
    local tests=(pytest --quiet --disable-warnings --show-capture=stderr python/tests/cluster)
    if unshare -rn true; then
        unshare -rn bash -c 'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"' - "${tests[@]}"
    else
        "${tests[@]}"
    fi >"$work/cluster.log" 2>&1
}
trap 'cat "$work/cluster.log"' EXIT
both test_cluster test_package
