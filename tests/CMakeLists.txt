pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each file in unit/ is a cmocka program, run under ASan and UBSan.
file(GLOB UNIT_TESTS CONFIGURE_DEPENDS unit/*_test.c)
file(GLOB TEST_SUPPORT CONFIGURE_DEPENDS support/*.c)
add_custom_target(test_programs)
foreach(source ${UNIT_TESTS})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source} ${TEST_SUPPORT})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} hlofuzz_sanitized PkgConfig::CMOCKA)
  add_dependencies(test_programs ${name})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

hlofuzz_builtin_worker(faulty-worker workers/faulty_compiler.c)
add_dependencies(test_programs hlofuzz_workers faulty-worker)

# These need data or packages that are no part of the project, and skip without them.
add_test(NAME conformance_test COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/conformance_test.py
  $<TARGET_FILE:hlofuzz> ${PROJECT_SOURCE_DIR}/../shared/stablehlo-conformance)
add_test(NAME jax_exports_test COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/jax_exports_test.py
  $<TARGET_FILE:hlofuzz>)
set_tests_properties(conformance_test jax_exports_test PROPERTIES SKIP_RETURN_CODE 77)
