#!/usr/bin/env bash
# check.sh NM TARGET OBJECTS...
# Code compiled for one CPU must be private to it: the linker may pick any copy of a shared inline function, and a
# static initialiser runs everywhere.
set -euo pipefail
symbols=$("$1" --demangle --defined-only "${@:3}")
grep -q "core::$2::" <<< "$symbols"
if grep -E '^[0-9a-f]+ ([TW] |t _GLOBAL__)' <<< "$symbols" | grep -v "$2"; then
  echo "error: the functions above are compiled for $2, but not private to it"
  exit 1
fi
