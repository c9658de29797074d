#!/bin/bash
# Copyright 2026 The hlofuzz authors
# OSS-Fuzz takes this file under the Apache License, Version 2.0:
# http://www.apache.org/licenses/LICENSE-2.0

# Builds the fuzzers for OSS-Fuzz and ClusterFuzzLite, with their compilers and flags.
set -euo pipefail
cd "$SRC/hlofuzz"

read -ra cflags <<<"${CFLAGS:?}"
read -ra cxxflags <<<"${CXXFLAGS:?}"
read -ra engine <<<"$LIB_FUZZING_ENGINE"
version=$(sed -n 's/^project(hlofuzz VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
cflags+=(-std=gnu17 -Isrc -D_GNU_SOURCE "-DHLOFUZZ_VERSION=\"$version\"" -ffp-contract=off)
cflags+=("-DHLOFUZZ_CLANG_MAJOR=\"$("$CC" -dumpversion | cut -d. -f1)\"")
# Both are defined, and the interpreter relies on them.
[[ $SANITIZER != undefined ]] || cflags+=("-fno-sanitize=float-divide-by-zero,unsigned-integer-overflow")

# Only libFuzzer calls a mutator that is linked in.
fuzzers=(choices reader)
[[ $FUZZING_ENGINE != libfuzzer ]] || fuzzers+=(passes)

objects=$WORK/hlofuzz
rm -rf "$objects"
mapfile -t library < <(find src -name '*.c' -not -path 'src/cli/*' -not -path 'src/sdk/*' \
  -not -path '*/inside/*')
sources=("${library[@]}" fuzzers/{choices,reader,passes}.c)
mkdir -p "$OUT" "$objects/fuzzers" "$objects/choices"
for source in "${library[@]}"; do mkdir -p "$objects/${source%/*}"; done
for source in "${sources[@]}"; do
  printf '%s\0' "$source" -o "$objects/$source.o"
done | xargs -0 -n 3 -P "$(nproc)" "$CC" "${cflags[@]}" -c
# Appended, because two folders may have files of one name.
find "$objects/src" -name '*.o' -print0 | sort -z | xargs -0 ar qcsD "$objects/libhlofuzz.a"

# Any bytes are choices. Compressed text spreads them evenly, and is the same at each build.
for seed in corpus/*.mlir; do gzip -nc "$seed" >"$objects/choices/$(basename "$seed" .mlir)"; done

for name in "${fuzzers[@]}"; do
  fuzzer=$OUT/fuzz-$name
  # The image that runs it has no Jansson.
  "$CXX" "${cxxflags[@]}" "$objects/fuzzers/$name.c.o" "$objects/libhlofuzz.a" "${engine[@]}" \
    -l:libjansson.a -lm -o "$fuzzer"
  if [[ $name == choices ]]; then
    seeds=("$objects"/choices/*) max_len=4096
  else
    seeds=(corpus/*.mlir) max_len=65536
    cp dict/mlir.dict "$fuzzer.dict"
  fi
  rm -f "${fuzzer}_seed_corpus.zip"
  zip -qj "${fuzzer}_seed_corpus.zip" "${seeds[@]}"
  # An arena that grows looks like a leak to libFuzzer, which then runs the case again.
  printf '[libfuzzer]\nmax_len = %d\ndetect_leaks = 0\n' "$max_len" >"$fuzzer.options"
done
