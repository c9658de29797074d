// What a pass's project defines and calls to be fuzzed in process. CMake's hlofuzz_add_fuzzer links
// the rest. See own-pass.md in the manual.
#ifndef HLOFUZZ_H
#define HLOFUZZ_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct HlofuzzOptions HlofuzzOptions;

// Yours to define. Register your passes, add your dialects to the registry, and set the pipeline.
// It is called once, after upstream's dialects and passes are registered.
void hlofuzz_setup(MlirDialectRegistry registry, HlofuzzOptions *options);

// Sets "pipeline", "ops", "types", "float", "lower" or "known", which mean what they do to `hlofuzz
// fuzz`, or "tests", a folder of lit tests to learn from. The value is copied. A mistake in either
// ends the program with a message and status 2.
void hlofuzz_set(HlofuzzOptions *options, const char *name, const char *value);

#ifdef __cplusplus
}
#endif

#endif
