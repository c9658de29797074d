#!/bin/sh
# Runs afl-fuzz with hlofuzz's mutator. As NAME-run, it lies beside NAME and NAME-mutator.so.
set -eu
case ${1:--} in -*)
  echo "usage: $0 FOLDER [OPTION OF afl-fuzz...]" >&2
  exit 2
  ;;
esac
fuzzer=$(realpath "${0%-run}")
mkdir -p "$1/seeds"
out=$(realpath "$1")
shift

# AFL++ needs a seed. From one that is no case, the mutator makes fresh ones.
echo "no case" >"$out/seeds/none"
# The fuzzer writes here which ops and types it has, and the mutator reads it.
export HLOFUZZ_CAMPAIGN="$out/plan"
"$fuzzer" "$out/seeds/none" >/dev/null

# By descriptor, as AFL++ splits a path at commas, colons and semicolons.
exec 3<"$fuzzer-mutator.so"
export AFL_CUSTOM_MUTATOR_LIBRARY=/proc/self/fd/3
# Byte mutation and trimming would only break the text.
export AFL_CUSTOM_MUTATOR_ONLY=1 AFL_DISABLE_TRIM=1
export AFL_AUTORESUME=1 AFL_SKIP_CPUFREQ=1 AFL_TRY_AFFINITY=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1
exec afl-fuzz -i "$out/seeds" -o "$out" -m none -t 10000 "$@" -- "$fuzzer"
