#!/usr/bin/env bash
# Builds the project beside this script outside the tree, with fast maths, and runs it.
#   check.sh installed BUILD_DIR COMPILER    against an installed package, through CMake and through pkg-config
#   check.sh fetched SOURCE_DIR COMPILER     against the last commit, through FetchContent, so the flags reach the library too
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$(dirname "$0")/project" "$work"
configure=(cmake -S "$work/project" -B "$work/build" -DCMAKE_CXX_COMPILER="$3")

if [[ $1 == installed ]]; then
  cmake --install "$2" --prefix "$work/prefix" > /dev/null
  "$work/prefix/bin/tailbound" --version
  "${configure[@]}" -DCMAKE_CXX_FLAGS=-Ofast -DCMAKE_PREFIX_PATH="$work/prefix"
  package_dir=$(dirname "$(find "$work/prefix" -name tailbound.pc)")
  read -ra flags <<< "$(PKG_CONFIG_PATH=$package_dir pkg-config --cflags --libs tailbound)"
  "$3" -std=c++20 "$work/project/main.cpp" "${flags[@]}" -o "$work/by_pkg_config"
  LD_LIBRARY_PATH=$package_dir/.. "$work/by_pkg_config"
else
  # Unoptimized, it builds in a fraction of the time.
  "${configure[@]}" -DCMAKE_CXX_FLAGS=-ffast-math -DTAILBOUND_KERNEL_OPTIMIZATION=-O0 \
    -DTAILBOUND_URL="file://$2" -DTAILBOUND_COMMIT="$(git -C "$2" rev-parse HEAD)"
fi
cmake --build "$work/build" --parallel "$(nproc)"
"$work/build/consumer"
