#include "setup.h"

#include "support/files.h"
#include "support/float_mode.h"

#include <limits.h>
#include <mlir-c/RegisterEverything.h>
#include <stdlib.h>

void hlofuzz_set(HlofuzzOptions *options, const char *name, const char *value) {
  static Arena values;
  const struct {
    const char *name, **field;
  } known[] = {{"pipeline", &options->pipeline}, {"ops", &options->ops},
               {"types", &options->types},       {"float", &options->floats},
               {"tests", &options->tests},       {"lower", &options->lower},
               {"known", &options->known}};
  if (!name || !value)
    fatal("hlofuzz_set: the name or the value is null");
  if (text_equal(name, "float") && !float_mode_named(value))
    fatal("hlofuzz_set: unknown float mode '%s'; the choices are strict, relaxed", value);
  for (int i = 0; i < COUNT_OF(known); i++)
    if (text_equal(name, known[i].name)) {
      *known[i].field = arena_strdup(&values, value);
      return;
    }
  fatal("hlofuzz_set: unknown option '%s'; the choices are pipeline, ops, types, float, tests, "
        "lower, known",
        name);
}

// `hlofuzz_add_fuzzer` defines these again, as TESTS and KNOWN.
__attribute__((weak)) const char *hlofuzz_tests_folder(void) { return NULL; }
__attribute__((weak)) const char *hlofuzz_known_folder(void) { return NULL; }

// A service runs the fuzzer where its sources are not, so a copy beside it comes first.
static const char *own_copy_or(const char *folder, const char *suffix) {
  static Arena paths;
  char self[PATH_MAX];
  const char *copy =
      realpath("/proc/self/exe", self) ? arena_printf(&paths, "%s-%s", self, suffix) : "";
  return is_folder(copy) ? copy : folder;
}

// Once for the process, as MLIR's list of passes is.
const HlofuzzOptions *own_pass_setup(void) {
  static HlofuzzOptions options;
  if (mlirDialectRegistryIsNull(options.registry)) {
    options.registry = mlirDialectRegistryCreate();
    mlirRegisterAllDialects(options.registry);
    mlirRegisterAllPasses();
    options.tests = hlofuzz_tests_folder();
    options.known = hlofuzz_known_folder();
    hlofuzz_setup(options.registry, &options);
    options.tests = own_copy_or(options.tests, "tests");
    options.known = own_copy_or(options.known, "known");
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
