#!/usr/bin/env bash
# Builds, runs, tests and times tailbound. On Debian 12 it first installs whatever package is missing.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

library_packages=(g++ cmake ninja-build libboost-dev libgmp-dev libmpfr-dev libhwy-dev libeigen3-dev libcli11-dev
                  libsimdjson-dev nlohmann-json3-dev)
test_packages=("${library_packages[@]}" ccache python3 catch2 librapidcheck-dev)
develop_packages=("${test_packages[@]}" git make pkg-config libbenchmark-dev
                  libflint-arb-dev libmpfi-dev r-mathlib coq libcoq-coquelicot libcoq-flocq libcoq-interval libcoq-gappa
                  gappa libcoq-mathcomp-analysis)
python_packages=(python=3.11 pip nanobind scikit-build-core numpy pandas scipy matplotlib-base pytest mypy ruff)
python_prefix=${TAILBOUND_PYTHON_PREFIX:-$root/build/python}

usage() {
  cat <<END
usage: ./build.sh COMMAND [ARGS...]

  run ARGS...      build the program, and run it with ARGS
  test [ARGS...]   run all tests and proofs; ARGS go to ctest
  fuzz [SECONDS]   fuzz each reader of outside text for that long (default 60), under sanitizers
  test-python      build and install the Python package, and test it (needs micromamba)
  stress [ARGS...] check 10^8 hard inputs against MPFR and Arb; see --help
  portability [ROUNDS]
                   compare the results of GCC and Clang at -O0 and -O3, an old x86 CPU and AArch64 (default 5 rounds)
  sanitize         run the tests under the address, undefined-behaviour and thread sanitizers
  bench [ARGS...]  time the library beside its peers; ARGS go to Google Benchmark
  bench-table [REGEX]
                   time every function through every interface, and rewrite docs/performance.md (needs micromamba);
                   with REGEX, only print the C++ figures of the functions whose names start with it
  docs             build the manual into build/site
  figures          draw the manual's figures again
  lint             check formatting, and run clang-tidy and ruff (needs micromamba)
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
  cmake --build "$root/build/$1" --target "${2:-all}"
}

# The tests build the library several times over, which the cache makes nearly free.
use_cache() {
  export CXX=${CXX:-c++} CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
}

develop() {
  install "${develop_packages[@]}"
  use_cache
  build develop "$@"
}

python_tools() {
  [[ -x $python_prefix/bin/ruff ]] && return
  command -v micromamba > /dev/null || { echo "error: this needs micromamba, to get Python's tools from conda-forge" >&2; exit 1; }
  micromamba create -y -q -p "$python_prefix" --override-channels -c conda-forge "${python_packages[@]}"
}

# pip_from SOURCE COMMAND ARGS...
pip_from() {
  "$python_prefix/bin/python" -m pip "${@:2}" --quiet --no-index --no-deps --no-build-isolation --no-cache-dir \
    --config-settings cmake.define.TAILBOUND_WERROR=ON --config-settings cmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON "$1"
}

install_wheel() {
  install "${library_packages[@]}" ccache git
  python_tools
  use_cache
  rm -rf "$root/build/dist"
  pip_from "$root" wheel --wheel-dir "$root/build/dist"
  "$python_prefix/bin/python" -m pip install --quiet --no-index --force-reinstall --no-deps "$root"/build/dist/*.whl
}

test_python() {
  install_wheel
  cd "$root/build/dist"
  "$python_prefix/bin/python" -B -m pytest -p no:cacheprovider "$root/property_tests/python"
  local mypy=("$python_prefix/bin/mypy" --config-file "$root/pyproject.toml")
  "${mypy[@]}" --package tailbound
  # Apart from the scripts that import the package, which must find the installed one.
  "${mypy[@]}" "$root"/lib/python/*.py
  "${mypy[@]}" "$root"/lib/benchmarks/*.py "$root"/docs/*/*.py "$root"/.ci/*.py "$root"/proofs/Checks/{audit,mutate}.py
  # The last commit, from a git URL.
  mkdir work
  TMPDIR=$PWD/work pip_from "git+file://$root" install --target from_git
  PYTHONPATH=from_git "$python_prefix/bin/python" -c 'import tailbound
assert "from_git" in tailbound.__file__
assert tailbound.chebyshev.sample_size(variance=1, epsilon="0.1", delta="0.05", side="both") == 2000'
}

# fuzz SECONDS. Each corpus is kept, so a later run goes on from it.
fuzz() {
  local source=$root/property_tests/fuzz/libfuzzer work=$root/build/fuzz target
  install clang libclang-rt-dev
  develop tailbound
  cmake -S "$source" -B "$work" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DTAILBOUND_LIBRARY="$root/build/develop/lib/libtailbound.a"
  cmake --build "$work"
  for target in number json flags file; do
    "$work/fuzzer" "$work/$target" -artifact_prefix="$work/$target/" -dict="$source/words.txt" -max_total_time="$1" \
      -max_len=2000 -timeout=20 -verbosity=0 -print_funcs=0 -entropic=0 -print_final_stats=1
  done
}

# Unpacks Debian's AArch64 libraries into build/arm64, which leaves the system's packages alone.
arm64_libraries() (
  local sysroot=$root/build/arm64 archive
  [[ ! -f $sysroot/complete ]] || exit 0
  mkdir -p "$sysroot/apt/lists/partial"
  cd "$sysroot/apt"
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State=$PWD" -o "Dir::Cache=$PWD")
  "${apt[@]}" update
  "${apt[@]}" download libboost1.74-dev libgmp-dev libgmp10 libmpfr-dev libmpfr6 libhwy-dev libhwy1
  for archive in *.deb; do dpkg-deb --extract "$archive" "$sysroot"; done
  touch "$sysroot/complete"
)

# portability ROUNDS
portability() {
  local variant variants=(gcc gcc-O0 gcc-O3 clang-O0 clang-O3 "gcc:qemu-x86_64 -cpu Nehalem"
                          "aarch64:qemu-aarch64 -L /usr/aarch64-linux-gnu")
  install "${library_packages[@]}" ccache clang g++-aarch64-linux-gnu qemu-user
  use_cache
  arm64_libraries
  for variant in "${variants[@]}"; do build "${variant%%:*}"; done
  "$root/property_tests/portability/compare.sh" "$root/build" "$1" "${variants[@]}"
}

sanitize() {
  install "${test_packages[@]}"
  use_cache
  build address
  build thread test_contract
  cd "$root"
  ctest --preset address --parallel "$CMAKE_BUILD_PARALLEL_LEVEL"
  build/thread/property_tests/test_contract '*thread*'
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
    develop
    ctest --test-dir "$root/build/develop" --output-on-failure --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" --no-tests=error "$@"
    ;;
  fuzz) fuzz "${1:-60}" ;;
  test-python) test_python ;;
  stress)
    develop tailbound_stress >&2
    exec "$root/build/develop/property_tests/stress/tailbound_stress" "$@"
    ;;
  portability) portability "${1:-5}" ;;
  sanitize) sanitize ;;
  bench)
    develop tailbound_benchmarks >&2
    exec "$root/build/develop/lib/benchmarks/tailbound_benchmarks" "$@"
    ;;
  bench-table)
    python=python3
    if (($# == 0)); then
      { install_wheel; develop tailbound_program; develop tailbound_table_requests; } >&2
      python=$python_prefix/bin/python
    fi
    develop tailbound_benchmarks >&2
    exec "$python" -B "$root/lib/benchmarks/measure.py" "$root/build/develop" "$@"
    ;;
  docs)
    install mkdocs mkdocs-material python3-pymdownx libjs-katex fonts-katex
    PYTHONDONTWRITEBYTECODE=1 /usr/bin/mkdocs build --strict --config-file "$root/.mkdocs.yml"
    ;;
  figures)
    install_wheel
    exec "$python_prefix/bin/python" -B "$root/docs/figures/draw.py"
    ;;
  lint)
    install clang-format clang-tidy
    develop
    python_tools
    PATH=$PATH:$python_prefix/bin exec "$root/.ci/lint"
    ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
