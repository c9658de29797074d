// One run of upstream MLIR through its C API, for the worker and for a fuzzer that links a pass in.
#ifndef HLOFUZZ_COMPILERS_MLIR_INSIDE_RUN_PASS_H
#define HLOFUZZ_COMPILERS_MLIR_INSIDE_RUN_PASS_H

#include "support/buffer.h"
#include "target/target.h"
#include "target/worker/inside/server.h"

#include <mlir-c/IR.h>

typedef struct Mlir Mlir;

// A context with the registry's dialects. Passes are the caller's to register.
Mlir *mlir_open(MlirDialectRegistry registry);
// Takes NULL too.
void mlir_close(Mlir *mlir);
// As `is_screening` in TargetSpec. It starts as false.
void mlir_set_screening(Mlir *mlir, bool is_screening);
// Lowers the program with the pipeline, and hands the result to `run`, which gives the output.
typedef bool Executor(MlirOperation module, Buffer *output, const void *data);
RunResult mlir_execute(Mlir *mlir, Arena *arena, const char *pipeline, const char *program,
                       Executor *run, const void *data);
// The request is as in wire.h: an empty one only parses, verifies and prints. `server` is the one
// that it came from, or NULL for a plain pipeline in this process.
RunResult mlir_run(Mlir *mlir, Arena *arena, const char *request, const char *program,
                   Server *server);

#endif
