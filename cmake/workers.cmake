# The programs in which compilers run. `hlofuzz_workers` builds all that can be built here.
set(WORKERS ${PROJECT_SOURCE_DIR}/src/target/worker/inside)
set(MLIR_WORKER ${PROJECT_SOURCE_DIR}/src/compilers/mlir/inside)

file(GLOB WORKER_SCRIPTS CONFIGURE_DEPENDS src/target/*/inside/*.py src/compilers/*/inside/*.py)
foreach(script ${WORKER_SCRIPTS} src/target/crash/hlofuzz-no-symbols scripts/setup.sh
    scripts/newest-tool.sh)
  configure_file(${script} ${PROJECT_BINARY_DIR} COPYONLY)
endforeach()

# Never instrumented, since its signal handler runs after a sanitizer has given up.
add_library(hlofuzz_server OBJECT ${WORKERS}/server.c ${WORKERS}/crash_reporter.c)
set(FORK_SERVER_SOURCES early_exit.c fork_server.c forked_run.c log_lines.c parked.c)
list(TRANSFORM FORK_SERVER_SOURCES PREPEND src/target/command/inside/)
# Preloaded into a campaign's command: the fork server, with block coverage.
add_library(hlofuzz-covering-fork-server MODULE ${FORK_SERVER_SOURCES})
target_link_libraries(hlofuzz-covering-fork-server PUBLIC hlofuzz_plain ${CMAKE_DL_LIBS})
target_link_options(hlofuzz-covering-fork-server PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed
  LINKER:-Bsymbolic)

find_library(ZYDIS_LIBRARY Zydis)
set(COVER_SOURCES coverage.c instrumented.c)
if(ZYDIS_LIBRARY AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  list(APPEND COVER_SOURCES breakpoints.c code.c decode.c trap_signal.c)
  set(COVER_LIBRARIES ${ZYDIS_LIBRARY} ${CMAKE_DL_LIBS})
  target_sources(hlofuzz-covering-fork-server PRIVATE src/target/command/inside/signal_calls.c)
else()
  list(APPEND COVER_SOURCES no_breakpoints.c)
endif()
list(TRANSFORM COVER_SOURCES PREPEND ${WORKERS}/cover/)
foreach(target hlofuzz_server hlofuzz-covering-fork-server)
  target_sources(${target} PRIVATE ${COVER_SOURCES})
  # The linkage table can hold a breakpoint, which the handler must not meet.
  target_compile_options(${target} PRIVATE -O2 -fno-plt)
  target_link_libraries(${target} PUBLIC hlofuzz_options ${COVER_LIBRARIES})
endforeach()

# Never built. It tells the linter how to compile the file that this machine does not use.
add_library(hlofuzz_no_breakpoints OBJECT EXCLUDE_FROM_ALL ${WORKERS}/cover/no_breakpoints.c)
target_link_libraries(hlofuzz_no_breakpoints PRIVATE hlofuzz_options)

# For the Python workers.
add_library(hlofuzz-server MODULE)
target_link_libraries(hlofuzz-server PRIVATE hlofuzz_server hlofuzz_plain)
target_link_options(hlofuzz-server PRIVATE LINKER:--exclude-libs,ALL)

# Preloaded into a command, which must see none of our names and need none of our libraries.
add_library(hlofuzz-fork-server MODULE ${FORK_SERVER_SOURCES})
target_link_libraries(hlofuzz-fork-server PRIVATE hlofuzz_plain ${CMAKE_DL_LIBS})
target_link_options(hlofuzz-fork-server PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)

# hlofuzz_builtin_worker(NAME [SOURCE...]). Tests plant a fault through the extra sources.
function(hlofuzz_builtin_worker name)
  add_executable(${name} EXCLUDE_FROM_ALL
    ${PROJECT_SOURCE_DIR}/src/compilers/builtin/inside/worker.c ${ARGN})
  target_link_libraries(${name} hlofuzz_server hlofuzz_sanitized)
endfunction()
hlofuzz_builtin_worker(hlofuzz-builtin-worker)

add_custom_target(hlofuzz_workers ALL DEPENDS
  hlofuzz-server hlofuzz-fork-server hlofuzz-covering-fork-server hlofuzz-builtin-worker)

set(MLIR_VERSION_FILE ${PROJECT_BINARY_DIR}/hlofuzz-mlir-worker.version)
# LLVM's package would report on optional libraries that the worker does not use.
set(CMAKE_MESSAGE_LOG_LEVEL WARNING)
file(GLOB LLVM_PREFIXES /usr/lib/llvm-*)
list(SORT LLVM_PREFIXES COMPARE NATURAL ORDER DESCENDING)
find_package(MLIR CONFIG QUIET HINTS $ENV{MLIR_DIR} ${LLVM_PREFIXES})
unset(CMAKE_MESSAGE_LOG_LEVEL)
if(NOT MLIR_FOUND OR LLVM_VERSION_MAJOR LESS 20)
  # Forget an older one, so that the next search can find a newer.
  unset(MLIR_DIR CACHE)
  unset(LLVM_DIR CACHE)
  message(STATUS "No MLIR 20 or later, so no `mlir` target")
  file(REMOVE ${MLIR_VERSION_FILE})
  return()
endif()

add_library(hlofuzz_mlir INTERFACE)
include(cmake/link_mlir.cmake)
hlofuzz_link_mlir(hlofuzz_mlir INTERFACE)

add_library(hlofuzz_test_passes STATIC ${MLIR_WORKER}/mlir_test_passes.cpp)
target_compile_options(hlofuzz_test_passes PRIVATE -fno-rtti)
target_include_directories(hlofuzz_test_passes PUBLIC src)
if(TARGET MLIR AND TARGET LLVM AND TARGET MLIRVectorTestPasses)
  target_compile_definitions(hlofuzz_test_passes PRIVATE HLOFUZZ_HAS_TEST_PASSES)
  foreach(dialect Linalg Math SCF Tensor Vector)
    # By file, for the reason in link_mlir.cmake.
    target_link_libraries(hlofuzz_test_passes $<TARGET_FILE:MLIR${dialect}TestPasses>)
  endforeach()
endif()
target_link_libraries(hlofuzz_test_passes hlofuzz_mlir)

add_executable(hlofuzz-mlir-worker
  ${MLIR_WORKER}/worker.c ${MLIR_WORKER}/run_pass.c ${MLIR_WORKER}/mlir_shim.cpp
  ${MLIR_WORKER}/mlir_jit.cpp ${MLIR_WORKER}/mlir_actions.cpp ${MLIR_WORKER}/watch_patterns.c)
target_compile_options(hlofuzz-mlir-worker PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
target_link_libraries(hlofuzz-mlir-worker
  hlofuzz_server hlofuzz_plain hlofuzz_test_passes hlofuzz_mlir)
if(NOT TARGET LLVM)
  llvm_map_components_to_libnames(JIT_LIBRARIES orcjit native)
  target_link_libraries(hlofuzz-mlir-worker ${JIT_LIBRARIES})
endif()
file(WRITE ${MLIR_VERSION_FILE} ${LLVM_VERSION_MAJOR})
add_dependencies(hlofuzz_workers hlofuzz-mlir-worker)
