#!/usr/bin/env bash
# Compiles every built module with hipcc for a CDNA GPU (waves of 64) and an RDNA GPU (waves of 32). It needs no GPU.
# With "sample", each kernel file is only parsed, and the three shortest are compiled. JOBS limits the processes.
set -euo pipefail
cd "$(dirname "$0")/.."

compile() {
    xargs -P "${JOBS:-$(nproc)}" -I '{}' hipcc --offload-arch=gfx90a --offload-arch=gfx1030 -std=c++17 -O3 -Werror "$@" '{}'
}

modules=$(scripts/modules.sh .hip "${1:-}")
if [[ ${1:-} == sample ]]; then
    compile --cuda-device-only -fsyntax-only -Wno-unused-command-line-argument <<<"$modules"
    modules=$(head -n 3 <<<"$modules")
fi
compile --genco -o /dev/null <<<"$modules"
echo "$(wc -l <<<"$modules") modules compile for gfx90a and gfx1030."
