# The library is built once for each kind of instrumentation.
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB_RECURSE HLOFUZZ_SOURCES CONFIGURE_DEPENDS src/*.c)
# What is in a folder named inside/ runs in the compiler's process.
file(GLOB_RECURSE OTHER_SOURCES src/cli/*.c src/sdk/*.c src/target/*/inside/*.c src/compilers/*/inside/*.c)
list(REMOVE_ITEM HLOFUZZ_SOURCES ${OTHER_SOURCES})

add_library(hlofuzz_options INTERFACE)
target_include_directories(hlofuzz_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
string(REGEX MATCH "^[0-9]+" CLANG_MAJOR ${CMAKE_C_COMPILER_VERSION})
target_compile_definitions(hlofuzz_options INTERFACE
  _GNU_SOURCE HLOFUZZ_VERSION="${PROJECT_VERSION}" HLOFUZZ_CLANG_MAJOR="${CLANG_MAJOR}")
# The interpreter must round after every operation, so nothing may be fused.
target_compile_options(hlofuzz_options INTERFACE
  -gline-tables-only -ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

set(HLOFUZZ_SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
# The end of an empty list is `NULL + 0`, which C has defined since N3322, and Clang since 20.
if(CMAKE_C_COMPILER_VERSION VERSION_LESS 20)
  list(APPEND HLOFUZZ_SANITIZERS -fno-sanitize=pointer-overflow)
endif()

function(hlofuzz_library name)
  cmake_parse_arguments(ARG "" "" "COMPILE;LINK" ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${HLOFUZZ_SOURCES})
  target_compile_options(${name} PUBLIC ${ARG_COMPILE})
  target_link_options(${name} PUBLIC ${ARG_LINK})
  target_link_libraries(${name} PUBLIC hlofuzz_options PkgConfig::JANSSON m)
endfunction()

hlofuzz_library(hlofuzz_plain COMPILE -O2)
# Edge counters only: the mutator ignores libFuzzer's comparison traces, which are slow.
hlofuzz_library(hlofuzz_sanitized
  COMPILE -O2 ${HLOFUZZ_SANITIZERS} -fsanitize-coverage=inline-8bit-counters,pc-table
  LINK ${HLOFUZZ_SANITIZERS})
hlofuzz_library(hlofuzz_afl
  COMPILE -O2 ${HLOFUZZ_SANITIZERS} -fsanitize-coverage=trace-pc-guard
  LINK ${HLOFUZZ_SANITIZERS})
