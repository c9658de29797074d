#include "setup.h"

#include "support/float_mode.h"

#include <mlir-c/RegisterEverything.h>

void hlofuzz_set(HlofuzzOptions *options, const char *name, const char *value) {
  static Arena values;
  const struct {
    const char *name, **field;
  } known[] = {{"pipeline", &options->pipeline}, {"ops", &options->ops},
               {"types", &options->types},       {"float", &options->floats},
               {"tests", &options->tests},       {"lower", &options->lower}};
  if (!name || !value)
    fatal("hlofuzz_set: the name or the value is null");
  if (text_equal(name, "float") && !float_mode_named(value))
    fatal("hlofuzz_set: unknown float mode '%s'; the choices are strict, relaxed", value);
  for (int i = 0; i < COUNT_OF(known); i++)
    if (text_equal(name, known[i].name)) {
      *known[i].field = arena_strdup(&values, value);
      return;
    }
  fatal(
      "hlofuzz_set: unknown option '%s'; the choices are pipeline, ops, types, float, tests, lower",
      name);
}

// `hlofuzz_add_fuzzer` defines it again where it is given TESTS.
__attribute__((weak)) const char *hlofuzz_tests_folder(void) { return NULL; }

// Once for the process, as MLIR's list of passes is.
const HlofuzzOptions *own_pass_setup(void) {
  static HlofuzzOptions options;
  if (mlirDialectRegistryIsNull(options.registry)) {
    options.registry = mlirDialectRegistryCreate();
    mlirRegisterAllDialects(options.registry);
    mlirRegisterAllPasses();
    options.tests = hlofuzz_tests_folder();
    hlofuzz_setup(options.registry, &options);
  }
  return &options;
}

// LLVM's headers poison memory when they are compiled under ASan, and the copies of the same code
// in a stock libMLIR do not unpoison it. MLIR also keeps some memory to the end.
// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers name them
const char *__asan_default_options(void) {
  return "allow_user_poisoning=0:detect_container_overflow=0:detect_leaks=0";
}
const char *__ubsan_default_options(void) { return "print_stacktrace=1"; }
// NOLINTEND(bugprone-reserved-identifier)
