#!/usr/bin/env bash
# Prints the generated sources with a suffix such as .hip: all of them, or with "sample" the shortest of each kernel file.
# Modules that are declared CPU_ONLY are left out.
set -euo pipefail
cd "$(dirname "$0")/.."

sources=(build/generated/modules/*"$1")
[[ -f ${sources[0]} ]] || { echo "There are no $1 modules: run make first." >&2; exit 1; }
cpu_only=$(find src -name CMakeLists.txt -exec awk -v RS=')' \
    '/CPU_ONLY/ && sub(/.*secant_add_(module|curve_modules)[(]/, "") { print $2 }' {} + | paste -sd '|')
for source in "${sources[@]}"; do
    [[ ! $(basename "$source" "$1") =~ ^($cpu_only)(_.*_g[12])?$ ]] || continue
    kernels=$(grep -o '^KERNEL void [a-z_0-9]*' "$source" | tr -d ' \n')
    echo "$(wc -c <"$source") $source $kernels"
done | sort -n | awk -v choice="${2:-}" 'choice != "sample" || !seen[$3]++ { print $2 }'
