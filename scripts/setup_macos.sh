#!/usr/bin/env bash
# Installs the Homebrew packages that are missing for a build. The compiler is Xcode's.
set -euo pipefail

wanted="cmake ninja boost cli11 libcsv fmt tomlplusplus zstd nlohmann-json opencl-headers"
if ! command -v brew >/dev/null; then
    echo "This system has no Homebrew. Make sure that it has the equivalents of: $wanted" >&2
    exit 0
fi

installed=$(brew list --formula -1)
missing=()
for name in $wanted; do grep -qx "$name" <<<"$installed" || missing+=("$name"); done
((${#missing[@]})) || exit 0

echo "Missing packages: ${missing[*]}" >&2
if [[ -t 0 ]]; then
    read -r -p "Install them with brew? [Y/n] " answer
    [[ -z $answer || $answer == [Yy]* ]] || { echo "Nothing was installed." >&2; exit 1; }
fi
brew install "${missing[@]}"
