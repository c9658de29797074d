// Lowering upstream MLIR to LLVM with mlir-opt, and running that with mlir-runner.
#ifndef HLOFUZZ_COMPILERS_MLIR_LOWER_AND_RUN_H
#define HLOFUZZ_COMPILERS_MLIR_LOWER_AND_RUN_H

#include "target/adapter.h"

// No pass of MLIR: it stands for the lowering, and gives its input back for the oracle to run.
#define LOWER_AND_RUN "lower-and-run"

// Gives the compiler a runtime, if a runner is installed with that mlir-opt. Debian installs the
// runner's library for one version only, so that of `linked`, which may be NULL, can stand in.
void runner_attach(Compiler *compiler, const char *opt_path, const char *major, const char *linked);
// The run of LOWER_AND_RUN.
RunResult runner_lower(Compiler *compiler, Arena *arena, const char *program);
// The pipeline with the real passes in place of LOWER_AND_RUN.
Pipeline runner_stock_pipeline(const Compiler *compiler, Arena *arena, Pipeline pipeline);

#endif
