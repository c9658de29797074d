# The command line and the fuzzers that it drives.
file(GLOB CLI_SOURCES CONFIGURE_DEPENDS src/cli/*.c)
add_executable(hlofuzz ${CLI_SOURCES})
target_link_libraries(hlofuzz hlofuzz_plain)
add_dependencies(hlofuzz hlofuzz-server)
if(TARGET hlofuzz-mlir-worker)
  add_dependencies(hlofuzz hlofuzz-mlir-worker)
endif()

add_executable(fuzz-passes-blind fuzzers/blind.c)
target_link_libraries(fuzz-passes-blind hlofuzz_plain)
add_dependencies(hlofuzz fuzz-passes-blind)

# hlofuzz_libfuzzer(NAME SOURCE...) and hlofuzz_afl(NAME SOURCE...), both under ASan and UBSan.
function(hlofuzz_libfuzzer name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} hlofuzz_sanitized)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endfunction()

# Debian's afl-clang-fast is tied to an older clang, but its runtime takes our instrumentation.
find_library(AFL_DRIVER libAFLDriver.a PATH_SUFFIXES afl)
find_file(AFL_RUNTIME afl-compiler-rt.o PATHS /usr/lib/afl /usr/local/lib/afl)
function(hlofuzz_afl name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} hlofuzz_afl ${AFL_DRIVER} ${AFL_RUNTIME})
  add_dependencies(${name} hlofuzz-afl-mutator)
endfunction()

foreach(property passes choices reader)
  hlofuzz_libfuzzer(fuzz-${property} fuzzers/${property}.c)
endforeach()

# It runs inside afl-fuzz, which has no sanitizer runtime.
add_library(hlofuzz-afl-mutator MODULE EXCLUDE_FROM_ALL fuzzers/afl_mutator.c)
target_link_libraries(hlofuzz-afl-mutator hlofuzz_plain)
target_link_options(hlofuzz-afl-mutator PRIVATE LINKER:--exclude-libs,ALL)
add_custom_target(afl_fuzzers)
if(AFL_DRIVER AND AFL_RUNTIME)
  foreach(property passes choices reader)
    hlofuzz_afl(fuzz-${property}-afl fuzzers/${property}.c)
    add_dependencies(afl_fuzzers fuzz-${property}-afl)
  endforeach()
endif()

if(TARGET hlofuzz_mlir)
  add_executable(bench-generation EXCLUDE_FROM_ALL bench/generation.c)
  target_link_libraries(bench-generation hlofuzz_plain hlofuzz_mlir)
  set_target_properties(bench-generation PROPERTIES LINKER_LANGUAGE CXX)
endif()
