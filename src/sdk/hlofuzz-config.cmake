# find_package(hlofuzz) gives one function, which own-pass.md in the manual describes:
#   hlofuzz_add_fuzzer(NAME [ENGINE libfuzzer|afl] [TESTS FOLDER] [KNOWN FOLDER]
#     SOURCES FILE... [LIBRARIES LIBRARY...])
cmake_policy(VERSION 3.20...3.25)
include(CMakeFindDependencyMacro)
if(NOT MLIR_FOUND)
  file(GLOB _hlofuzz_llvm_prefixes /usr/lib/llvm-*)
  list(SORT _hlofuzz_llvm_prefixes COMPARE NATURAL ORDER DESCENDING)
  find_dependency(MLIR CONFIG HINTS ${_hlofuzz_llvm_prefixes})
endif()
include(${CMAKE_CURRENT_LIST_DIR}/link_mlir.cmake)

# What is the same for each fuzzer of a project. None of it is instrumented, so that the engine's
# feedback comes from the pass alone.
function(_hlofuzz_add_shared_parts prefix)
  find_library(HLOFUZZ_JANSSON NAMES libjansson.a jansson REQUIRED)
  add_library(_hlofuzz INTERFACE)
  target_include_directories(_hlofuzz INTERFACE ${prefix}/include)
  target_compile_features(_hlofuzz INTERFACE cxx_std_17)
  if(NOT LLVM_ENABLE_RTTI)
    target_compile_options(_hlofuzz INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  endif()
  target_link_libraries(_hlofuzz INTERFACE
    ${prefix}/lib/hlofuzz/libhlofuzz.a ${prefix}/lib/hlofuzz/libhlofuzz_plain.a ${HLOFUZZ_JANSSON} m)
  hlofuzz_link_mlir(_hlofuzz INTERFACE)
  # MLIR's C++ API has no stable binary form, so these come as source.
  foreach(part mlir_shim mlir_actions opt_main)
    add_library(_hlofuzz_${part} OBJECT ${prefix}/share/hlofuzz/src/${part}.cpp)
    target_link_libraries(_hlofuzz_${part} PRIVATE _hlofuzz)
  endforeach()
endfunction()

function(_hlofuzz_link_afl name prefix)
  find_library(HLOFUZZ_AFL_DRIVER libAFLDriver.a PATH_SUFFIXES afl)
  find_file(HLOFUZZ_AFL_RUNTIME afl-compiler-rt.o PATHS /usr/lib/afl /usr/local/lib/afl)
  if(NOT HLOFUZZ_AFL_DRIVER OR NOT HLOFUZZ_AFL_RUNTIME)
    message(FATAL_ERROR "hlofuzz_add_fuzzer: AFL++ is not installed; run `hlofuzz setup afl`")
  endif()
  target_link_libraries(${name} PRIVATE ${HLOFUZZ_AFL_DRIVER} ${HLOFUZZ_AFL_RUNTIME})
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${prefix}/share/hlofuzz/src/run-afl.sh $<TARGET_FILE:${name}>-run
    COMMAND ${CMAKE_COMMAND} -E copy ${prefix}/libexec/hlofuzz/libhlofuzz-afl-mutator.so
      $<TARGET_FILE:${name}>-mutator.so)
endfunction()

function(hlofuzz_add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "ENGINE;TESTS;KNOWN" "SOURCES;LIBRARIES")
  if(ARG_UNPARSED_ARGUMENTS OR NOT ARG_SOURCES OR NOT "${ARG_ENGINE}" MATCHES "^(libfuzzer|afl)?$")
    message(FATAL_ERROR "usage: hlofuzz_add_fuzzer(NAME [ENGINE libfuzzer|afl] "
      "[TESTS FOLDER] [KNOWN FOLDER] SOURCES FILE... [LIBRARIES LIBRARY...])")
  elseif(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "hlofuzz_add_fuzzer needs Clang, as in -DCMAKE_CXX_COMPILER=clang++-22")
  endif()
  get_filename_component(prefix ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.. ABSOLUTE)
  if(NOT TARGET _hlofuzz)
    _hlofuzz_add_shared_parts(${prefix})
  endif()

  foreach(part tests known)
    string(TOUPPER ${part} key)
    if(NOT ARG_${key})
      continue()
    endif()
    get_filename_component(folder "${ARG_${key}}" ABSOLUTE)
    file(CONFIGURE OUTPUT ${name}-${part}.cpp @ONLY CONTENT
      "extern \"C\" const char *hlofuzz_@part@_folder() { return R\"hlofuzz(@folder@)hlofuzz\"; }\n")
    list(APPEND ARG_SOURCES ${CMAKE_CURRENT_BINARY_DIR}/${name}-${part}.cpp)
    install(DIRECTORY "${folder}/" DESTINATION ${name}-${part} COMPONENT ${name} EXCLUDE_FROM_ALL)
  endforeach()

  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_library(${name}-objects OBJECT ${ARG_SOURCES})
  target_compile_options(${name}-objects PRIVATE ${sanitizers} -gline-tables-only
    -fno-omit-frame-pointer)
  target_link_options(${name}-objects PUBLIC ${sanitizers})
  target_link_libraries(${name}-objects PUBLIC ${ARG_LIBRARIES} _hlofuzz)

  # The pass comes first: the linker keeps the first copy of each of MLIR's inline functions, and
  # ASan sees nothing through one that is not instrumented.
  add_executable(${name}-opt $<TARGET_OBJECTS:${name}-objects> $<TARGET_OBJECTS:_hlofuzz_opt_main>)
  add_executable(${name} $<TARGET_OBJECTS:${name}-objects> $<TARGET_OBJECTS:_hlofuzz_mlir_shim>
    $<TARGET_OBJECTS:_hlofuzz_mlir_actions>)
  # `cmake --install . --component NAME` gives what a fuzzing service needs, but for libraries.
  set_target_properties(${name} PROPERTIES INSTALL_RPATH $ORIGIN/lib)
  install(TARGETS ${name} DESTINATION . COMPONENT ${name} EXCLUDE_FROM_ALL)
  # It looks for the listed bugs beside itself.
  install(DIRECTORY ${prefix}/libexec/hlofuzz/hlofuzz-bugs DESTINATION . COMPONENT ${name} EXCLUDE_FROM_ALL)
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -E create_symlink
    ${prefix}/libexec/hlofuzz/hlofuzz-bugs $<TARGET_FILE_DIR:${name}>/hlofuzz-bugs)
  add_dependencies(${name} ${name}-opt)
  # Both are weak elsewhere, which would take neither from the archive.
  target_link_options(${name} PRIVATE
    LINKER:--undefined=plan_for_linked_compiler,--undefined=LLVMFuzzerTestOneInput)
  if("${ARG_ENGINE}" STREQUAL afl)
    target_compile_options(${name}-objects PRIVATE -fsanitize-coverage=trace-pc-guard)
    _hlofuzz_link_afl(${name} ${prefix})
  else()
    target_compile_options(${name}-objects PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endif()
  foreach(program ${name} ${name}-opt)
    target_link_libraries(${program} PRIVATE ${name}-objects)
  endforeach()
endfunction()
