#!/bin/bash
# Builds the linked fuzzers for ClusterFuzzLite, with its compilers and flags.
# shellcheck disable=SC2154 # settings.sh sets them
set -euo pipefail
# shellcheck source=/dev/null
source .hlofuzz/settings.sh

# A packaged MLIR is built with libstdc++ and without a sanitizer, so its classes cannot be checked.
export CXXFLAGS="${CXXFLAGS/-stdlib=libc++/} -fno-sanitize=vptr"
# So that the libraries of its libraries are looked for beside the fuzzer too.
export LDFLAGS=-Wl,--disable-new-dtags
for fuzzer in $fuzzers; do
  build . "$WORK/build" "$fuzzer"
  cmake --install "$WORK/build" --component "$fuzzer" --prefix "$OUT"
  # The image that runs it has only the system's own libraries.
  mkdir -p "$OUT/lib"
  ldd "$(find "$WORK/build" -type f -name "$fuzzer" -print -quit)" |
    awk '$3 ~ /^\// && $1 !~ /^lib(c|m|resolv|stdc\+\+|gcc_s)\.so/ { print $3 }' |
    xargs -r cp -L -t "$OUT/lib"
  printf '[libfuzzer]\nmax_len = 65536\ndetect_leaks = 0\n' >"$OUT/$fuzzer.options"
done
