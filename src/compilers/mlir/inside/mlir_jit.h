// Compiles a module of the LLVM dialect in this process, and runs it as mlir-runner would.
#ifndef HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_JIT_H
#define HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_JIT_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

// `library` is that of the runner. `take` gets what `entry` prints, or else why it cannot be run.
bool jit_run(MlirOperation module, const char *entry, const char *library, MlirStringCallback take,
             void *data);

#ifdef __cplusplus
}
#endif

#endif
