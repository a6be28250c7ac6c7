#!/usr/bin/env bash
# Builds, runs, tests and times tailbound. On Debian 12 it first installs whatever package is missing.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

library_packages=(g++ cmake ninja-build libboost-dev libgmp-dev libmpfr-dev libhwy-dev libeigen3-dev libcli11-dev
                  nlohmann-json3-dev)
develop_packages=("${library_packages[@]}" git make pkg-config python3 catch2 librapidcheck-dev libbenchmark-dev
                  libflint-arb-dev r-mathlib coq libcoq-coquelicot libcoq-flocq libcoq-interval libcoq-gappa gappa
                  libcoq-mathcomp-analysis)

usage() {
  cat <<END
usage: ./build.sh COMMAND [ARGS...]

  run ARGS...     build the program, and run it with ARGS
  test [ARGS...]  run all tests and proofs; ARGS go to ctest
  bench [ARGS...] time the library beside its peers; ARGS go to Google Benchmark
  lint            check formatting, and run clang-tidy, ruff and mypy
END
}

# Elsewhere than on Debian, CMake names what is missing.
install() {
  command -v dpkg-query > /dev/null || return 0
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2> /dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build PRESET [TARGET]
build() {
  [[ -f $root/build/$1/build.ninja ]] || cmake -S "$root" --preset "$1"
  cmake --build "$root/build/$1" --parallel "$jobs" --target "${2:-all}" | { grep -v '^ninja: no work to do\|Re-checking globbed' || true; }
}

command=${1:-}
shift || true
case $command in
  run)
    # Standard input and output are the program's alone.
    { install "${library_packages[@]}"; build release tailbound_program; } >&2 < /dev/null
    exec "$root/build/release/tailbound" "$@"
    ;;
  test)
    install "${develop_packages[@]}"
    build develop
    ctest --test-dir "$root/build/develop" --output-on-failure --parallel "$jobs" --no-tests=error "$@"
    ;;
  bench)
    { install "${develop_packages[@]}"; build develop tailbound_benchmarks; } >&2
    exec "$root/build/develop/lib/benchmarks/tailbound_benchmarks" "$@"
    ;;
  lint)
    install "${develop_packages[@]}" clang-format clang-tidy mypy
    build develop
    exec "$root/.ci/lint"
    ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
