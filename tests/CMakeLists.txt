# `make test` installs it. Fuzzing must work without.
pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  return()
endif()

# Each file in unit/ is a cmocka program, run under ASan and UBSan.
file(GLOB UNIT_TESTS CONFIGURE_DEPENDS unit/*_test.c)
file(GLOB TEST_SUPPORT CONFIGURE_DEPENDS support/*.c)
add_custom_target(test_programs)
foreach(source ${UNIT_TESTS})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source} ${TEST_SUPPORT})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} hlofuzz_sanitized PkgConfig::CMOCKA)
  if(name MATCHES "_mpfr_test$")
    target_link_libraries(${name} mpfr)
  endif()
  add_dependencies(test_programs ${name})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

hlofuzz_builtin_worker(faulty-worker support/workers/faulty_compiler.c)
add_dependencies(test_programs hlofuzz_workers faulty-worker)

# An executable that holds its compiler, once for each source of block coverage.
foreach(name awkward-worker awkward-guard-worker awkward-counter-worker)
  add_executable(${name} EXCLUDE_FROM_ALL support/workers/awkward_worker.c)
  target_link_libraries(${name} hlofuzz_server hlofuzz_plain)
  add_dependencies(blocks_test ${name})
endforeach()
target_compile_options(awkward-guard-worker PRIVATE -fsanitize-coverage=trace-pc-guard)
target_compile_options(awkward-counter-worker PRIVATE -fsanitize-coverage=inline-8bit-counters)

add_executable(unruly-worker EXCLUDE_FROM_ALL support/workers/unruly_worker.c support/workers/mischief.c)
target_link_libraries(unruly-worker hlofuzz_server hlofuzz_plain)
add_executable(unruly-opt EXCLUDE_FROM_ALL support/workers/unruly_opt.c support/workers/mischief.c)
target_link_libraries(unruly-opt hlofuzz_options)
add_dependencies(unruly_test unruly-worker unruly-opt hlofuzz-fork-server)
add_executable(forked-opt EXCLUDE_FROM_ALL support/workers/forked_opt.c support/workers/mischief.c)
target_link_libraries(forked-opt hlofuzz_options)
add_dependencies(fork_server_test forked-opt hlofuzz-fork-server)

# Passes with planted faults: in a plugin, and in a small tool that is stripped or sanitized.
if(TARGET hlofuzz_mlir)
  add_library(misbehaving_passes OBJECT EXCLUDE_FROM_ALL
    support/tool/passes.cpp support/tool/faulty_patterns.cpp)
  add_library(arith_opt_main OBJECT EXCLUDE_FROM_ALL support/tool/arith_opt.cpp)
  foreach(part misbehaving_passes arith_opt_main)
    target_compile_options(${part} PRIVATE -fno-rtti -gline-tables-only)
    target_link_libraries(${part} PRIVATE hlofuzz_mlir)
  endforeach()
  add_library(misbehaving MODULE EXCLUDE_FROM_ALL $<TARGET_OBJECTS:misbehaving_passes>)
  foreach(name arith-opt arith-opt-asan)
    add_executable(${name} EXCLUDE_FROM_ALL
      $<TARGET_OBJECTS:misbehaving_passes> $<TARGET_OBJECTS:arith_opt_main>)
    target_link_libraries(${name} hlofuzz_mlir $<TARGET_FILE:MLIROptLib>)
  endforeach()
  target_link_options(arith-opt PRIVATE -s)
  target_link_options(arith-opt-asan PRIVATE -fsanitize=address)
  add_dependencies(test_programs misbehaving arith-opt arith-opt-asan)
endif()

# Not sanitized, so that it can compare many programs.
add_executable(interpreter_agreement EXCLUDE_FROM_ALL e2e/interpreter_agreement.c)
target_link_libraries(interpreter_agreement hlofuzz_plain)
add_dependencies(interpreter_agreement hlofuzz-server)
add_dependencies(test_programs interpreter_agreement)
foreach(suite hlo quantized tosa)
  add_test(NAME interpreter_agreement/${suite} COMMAND interpreter_agreement ${suite})
  set_tests_properties(interpreter_agreement/${suite} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_executable(distinct_bugs EXCLUDE_FROM_ALL e2e/distinct_bugs.c)
target_link_libraries(distinct_bugs hlofuzz_plain)
add_dependencies(test_programs distinct_bugs)
foreach(target mlir jaxlib@0.10.2 enzyme@0.0.16 xla@0.10.2)
  add_test(NAME distinct_bugs/${target}
    COMMAND distinct_bugs ${CMAKE_CURRENT_SOURCE_DIR}/regressions ${target})
  set_tests_properties(distinct_bugs/${target} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# These need data or packages that are no part of the project, and skip without them.
add_test(NAME conformance_test COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/e2e/conformance_test.py
  $<TARGET_FILE:hlofuzz> ${PROJECT_SOURCE_DIR}/../shared/stablehlo-conformance)
add_test(NAME jax_exports_test COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/e2e/jax_exports_test.py
  $<TARGET_FILE:hlofuzz>)
set_tests_properties(conformance_test jax_exports_test PROPERTIES SKIP_RETURN_CODE 77)

# faulty/ stands in for the helpers' folder, with faults that HLOFUZZ_TEST_FAULT plants.
file(GLOB FAULTS CONFIGURE_DEPENDS support/faults/*.c)
function(plant_faults target name)
  target_sources(${target} PRIVATE ${FAULTS})
  target_link_options(${target} PRIVATE LINKER:--wrap=builtin_compiler)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/faulty EXCLUDE_FROM_ALL TRUE)
  add_dependencies(test_programs ${target})
endfunction()

hlofuzz_builtin_worker(planted-worker)
plant_faults(planted-worker hlofuzz-builtin-worker)
hlofuzz_libfuzzer(planted-libfuzzer ${PROJECT_SOURCE_DIR}/fuzzers/passes.c)
plant_faults(planted-libfuzzer fuzz-passes)
if(AFL_DRIVER AND AFL_RUNTIME)
  hlofuzz_afl(planted-afl ${PROJECT_SOURCE_DIR}/fuzzers/passes.c)
  plant_faults(planted-afl fuzz-passes-afl)
endif()
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/faulty)
foreach(helper fuzz-passes-blind libhlofuzz-afl-mutator.so hlofuzz-no-symbols
    jaxlib_worker.py worker_server.py libhlofuzz-server.so libhlofuzz-fork-server.so
    libhlofuzz-covering-fork-server.so)
  file(CREATE_LINK ../${helper} ${PROJECT_BINARY_DIR}/faulty/${helper} SYMBOLIC)
endforeach()
add_dependencies(test_programs hlofuzz afl_fuzzers)

function(add_script_test name script)
  add_test(NAME ${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/e2e/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT HLOFUZZ_BUILD=${PROJECT_BINARY_DIR} SKIP_RETURN_CODE 77)
endfunction()

# Each script is one test, but for those that take arguments.
file(GLOB SCRIPT_TESTS CONFIGURE_DEPENDS e2e/*_test.py)
list(FILTER SCRIPT_TESTS EXCLUDE REGEX "/(conformance|engines|jax_exports|oss_fuzz|replay)_test.py$")
foreach(script ${SCRIPT_TESTS})
  get_filename_component(name ${script} NAME_WE)
  add_script_test(${name} ${name}.py)
endforeach()
foreach(engine libfuzzer afl)
  add_script_test(engines_test/${engine} engines_test.py Engines.test_${engine})
endforeach()
add_script_test(known_bugs replay_test.py ${PROJECT_SOURCE_DIR}/../shared/known-bugs)
add_script_test(missed_bugs replay_test.py ${PROJECT_SOURCE_DIR}/../shared/missed-bugs)

foreach(compiler builtin mlir jaxlib enzyme xla iree heir torch-mlir)
  add_script_test(regressions/${compiler} replay_test.py
    ${CMAKE_CURRENT_SOURCE_DIR}/regressions ${compiler})
endforeach()
