#!/usr/bin/env bash
# Usage: whole_jobs.sh SECANT
# Has that command verify signatures, prove a blob and make a Groth16 proof. Each step checks its own result.
set -euo pipefail
secant=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$secant" bench ecdsa groth16 --size 64 --samples 1 --no-peers --write . >/dev/null
{ printf '\0\1'; head -c 131070 /dev/zero; } | "$secant" kzg prove - | "$secant" kzg verify - >/dev/null
"$secant" groth16 prove groth16-64/{circuit.zkey,witness-1.wtns} proof.json public.json
"$secant" groth16 verify groth16-64/circuit.zkey public.json proof.json
