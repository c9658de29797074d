# `cmake --install` and the Debian package. No installed file names the prefix, so it can be moved.
set(HELPERS libexec/hlofuzz)

# Every program and module that cmake/ declares, but for those that serve hlofuzz's development.
get_directory_property(targets BUILDSYSTEM_TARGETS)
list(FILTER targets EXCLUDE REGEX "^(bench-|fuzz-choices|fuzz-reader)")
foreach(target ${targets})
  get_target_property(type ${target} TYPE)
  if(NOT type MATCHES "EXECUTABLE|MODULE_LIBRARY|SHARED_LIBRARY")
    continue()
  elseif(target MATCHES "afl")
    # A plain `make` does not build these.
    install(TARGETS ${target} DESTINATION ${HELPERS} OPTIONAL)
  else()
    install(TARGETS ${target} DESTINATION ${HELPERS})
  endif()
endforeach()
install(FILES ${WORKER_SCRIPTS} DESTINATION ${HELPERS})
install(PROGRAMS src/target/crash/hlofuzz-no-symbols scripts/setup.sh scripts/newest-tool.sh
  DESTINATION ${HELPERS})
install(FILES ${MLIR_VERSION_FILE} DESTINATION ${HELPERS} OPTIONAL)

install(DIRECTORY tests/regressions/ DESTINATION ${HELPERS}/hlofuzz-bugs)
install(DIRECTORY src/sdk/init DESTINATION ${HELPERS})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/tests/regressions ${PROJECT_BINARY_DIR}/hlofuzz-bugs SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/sdk/init ${PROJECT_BINARY_DIR}/init SYMBOLIC)

# The program lives among its helpers, as in the build folder, and bin/ has a link to it.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
file(CREATE_LINK ../${HELPERS}/hlofuzz ${PROJECT_BINARY_DIR}/package/hlofuzz SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/package/hlofuzz DESTINATION bin)

add_custom_command(TARGET hlofuzz POST_BUILD COMMAND hlofuzz --manual >package/hlofuzz.1)
install(FILES ${PROJECT_BINARY_DIR}/package/hlofuzz.1 DESTINATION share/man/man1)
install(DIRECTORY docs/ examples DESTINATION share/doc/hlofuzz PATTERN build EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/hlofuzz RENAME copyright)
install(DIRECTORY corpus dict DESTINATION share/hlofuzz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The hlofuzz authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fuzzer for MLIR and StableHLO compiler passes")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "It runs generated programs through a compiler one pass at a time, checks the
output's validity, shapes and values, and reduces each bug to a small test.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# `hlofuzz setup` makes Python environments, and llvm-N has the symbolizer.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3-venv, llvm-${CLANG_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mlir-${CLANG_MAJOR}-tools, llvm-${CLANG_MAJOR}-tools")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "afl++, clang-${CLANG_MAJOR}, libclang-rt-${CLANG_MAJOR}-dev, libmlir-${CLANG_MAJOR}-dev, llvm-${CLANG_MAJOR}-dev, libjansson-dev, cmake")
include(CPack)
