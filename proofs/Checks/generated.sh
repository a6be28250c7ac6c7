#!/bin/sh
# Runs the exporters, and compares proofs/Generated with what they print, or replaces it.
# Usage: generated.sh check|write EXPORTER...
set -eu
committed=$(dirname "$0")/../Generated
mode=$1
shift
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
for exporter; do "$exporter" "$fresh"; done

if [ "$mode" = write ]; then
  # Files that are current keep their dates, so that their proofs are not checked again.
  for file in "$committed"/*.v; do [ -e "$fresh/${file##*/}" ] || rm "$file"; done
  for file in "$fresh"/*.v; do cmp -s "$file" "$committed/${file##*/}" || cp "$file" "$committed"; done
elif ! diff --brief --recursive "$committed" "$fresh"; then
  echo 'proofs/Generated is not what the C++ prints. Build the target tailbound_update_proofs.' >&2
  exit 1
fi
