#!/bin/sh
# Checks the proofs in BUILD_DIR, leaving the sources untouched. Only what changed is checked again.
# Usage: proofs/build.sh BUILD_DIR [make arguments, such as -j2 or Probability/Hoeffding.vo]
set -eu
sources=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"
shift
cp --recursive --symbolic-link --force "$sources"/*/ .
find . -xtype l -delete
{
  echo '-Q . Tailbound -arg -w -arg -ambiguous-paths,-notation-overridden'
  find . -name '*.v' -type l -printf '%P\n' | sort
} >_CoqProject
coq_makefile -f _CoqProject -o Makefile
exec make --no-print-directory "$@"
