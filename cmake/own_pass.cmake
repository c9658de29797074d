# What find_package(hlofuzz) links a user's pass with. Only MLIR's C API is compiled in here.
if(NOT TARGET hlofuzz_mlir)
  return()
endif()

add_library(hlofuzz_own_pass STATIC
  src/sdk/setup.c src/sdk/linked.c src/sdk/excuses.c src/sdk/no_coverage.c fuzzers/passes.c
  ${MLIR_WORKER}/run_pass.c ${MLIR_WORKER}/watch_patterns.c
  ${WORKERS}/server.c ${WORKERS}/crash_reporter.c)
set_target_properties(hlofuzz_own_pass PROPERTIES OUTPUT_NAME hlofuzz)
target_include_directories(hlofuzz_own_pass PUBLIC src/sdk/include)
target_link_libraries(hlofuzz_own_pass PUBLIC hlofuzz_plain hlofuzz_mlir)
add_dependencies(hlofuzz_own_pass hlofuzz-afl-mutator)

# Never built. It tells the linter how the user's project compiles these.
file(GLOB EXAMPLE_SOURCES examples/*/*.cpp)
add_library(hlofuzz_user_sources OBJECT EXCLUDE_FROM_ALL src/sdk/opt_main.cpp ${EXAMPLE_SOURCES})
target_link_libraries(hlofuzz_user_sources hlofuzz_own_pass)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(package/hlofuzz-config-version.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES src/sdk/hlofuzz-config.cmake cmake/link_mlir.cmake
  ${PROJECT_BINARY_DIR}/package/hlofuzz-config-version.cmake DESTINATION lib/cmake/hlofuzz)
install(TARGETS hlofuzz_own_pass hlofuzz_plain DESTINATION lib/hlofuzz)
install(FILES src/sdk/include/hlofuzz.h DESTINATION include)
install(FILES src/sdk/opt_main.cpp src/sdk/setup.h ${MLIR_WORKER}/mlir_shim.cpp ${MLIR_WORKER}/mlir_shim.h
  ${MLIR_WORKER}/mlir_actions.cpp ${MLIR_WORKER}/mlir_actions.h
  DESTINATION share/hlofuzz/src)
install(FILES src/support/hash.h DESTINATION share/hlofuzz/src/support)
install(PROGRAMS src/sdk/run-afl.sh DESTINATION share/hlofuzz/src)
