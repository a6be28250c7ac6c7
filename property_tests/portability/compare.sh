#!/usr/bin/env bash
# compare.sh BUILDS ROUNDS PRESET[:EMULATOR]...
# Run by `./build.sh portability`. Each build must give the digests of the first.
set -euo pipefail
builds=$1 rounds=$2
shift 2

# digests PRESET[:EMULATOR] [NAME]
digests() {
  local preset emulator
  IFS=: read -r preset emulator <<< "$1"
  $emulator "$builds/$preset/property_tests/portability/tailbound_digests" "$rounds" "${@:2}"
}

echo "$1"
expected=$(digests "$1")
status=0
for variant in "${@:2}"; do
  echo "$variant"
  found=$(digests "$variant") || status=1
  [[ $found != "$expected" ]] || continue
  status=1
  mapfile -t names < <(grep -vxF "${found:-nothing}" <<< "$expected" | cut -d ' ' -f 1)
  echo "error: $variant differs from $1, first in this call:"
  diff <(digests "$1" "${names[0]}") <(digests "$variant" "${names[0]}") | awk '/^[<>]/ && !seen[$1]++' || true
  echo "It differs in ${names[*]}"
done
((status != 0)) || echo "All $# give the same bits for $(wc -l <<< "$expected") functions and classes."
exit $status
