# shellcheck shell=bash disable=SC2034
# Read by the other scripts here, and by .clusterfuzzlite/build.sh.

# Where to clone hlofuzz from, and its branch or tag.
repository=""
revision=main

tool="@TOOL@"       # the CMake target of your *-opt tool
tests="@TESTS@"     # its lit tests, or "" for generated programs only
fuzzers="@FUZZERS@" # those of hlofuzz_add_fuzzer
seconds=${HLOFUZZ_SECONDS:-600}
# More options of `hlofuzz fuzz`, such as --passes 'my-*'.
options=()

# build SOURCE FOLDER TARGET...
build() {
  local source=$1 folder=$2 helpers
  shift 2
  helpers=$(dirname "$(realpath "$(command -v hlofuzz)")")
  cmake -S "$source" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -DCMAKE_C_COMPILER="${CC:-$("$helpers/newest-tool.sh" clang)}" \
    -DCMAKE_CXX_COMPILER="${CXX:-$("$helpers/newest-tool.sh" clang++)}" \
    -DCMAKE_PREFIX_PATH="$helpers/../.."
  cmake --build "$folder" --target "$@"
}
