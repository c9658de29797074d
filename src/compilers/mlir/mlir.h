// What the parts of this folder share.
#ifndef HLOFUZZ_COMPILERS_MLIR_MLIR_H
#define HLOFUZZ_COMPILERS_MLIR_MLIR_H

#include "dialects/languages.h"
#include "target/evaluation.h"
#include "target/hints.h"

// The function that mlir-runner calls. It prints the results itself.
#define RUNNER_ENTRY "hlofuzz_run"

extern const PassList value_passes, buffer_passes, lowering_passes, pattern_passes, tosa_passes;
extern const char upstream_pass_names[];
extern const Hints mlir_hints;

Evaluation evaluate_by_llvm(Target *target, const Module *module, const Op *function, Tensors args);
Evaluation evaluate_by_llvm_after(Target *target, const Pass *first, const Module *module,
                                  const Op *function, Tensors args);

#endif
