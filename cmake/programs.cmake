# The command line and the fuzzers that it drives.
file(GLOB CLI_SOURCES CONFIGURE_DEPENDS src/cli/*.c)
add_executable(hlofuzz ${CLI_SOURCES})
target_link_libraries(hlofuzz hlofuzz_plain)
add_dependencies(hlofuzz hlofuzz-server)
if(TARGET hlofuzz-mlir-worker)
  add_dependencies(hlofuzz hlofuzz-mlir-worker)
endif()
