// What the mlir worker needs and MLIR's C API lacks.
#ifndef HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_SHIM_H
#define HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_SHIM_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

// Lets the `hlofuzz` dialect hold any op. Other unknown dialects stay an error, as in mlir-opt.
void shim_load_hlofuzz_dialect(MlirContext context);
// After each op whose reifyResultShapes answers in full, records that in a `hlofuzz.reified` op.
void shim_reify(MlirOperation root);
// Differs once any op, operand, type or attribute inside has changed. It follows no operand.
uint64_t shim_fingerprint(MlirOperation root);
// As mlirOperationPrintWithFlags, which calls back for every token, but with one call.
void shim_print(MlirOperation op, MlirOpPrintingFlags flags, MlirStringCallback take, void *data);
void shim_print_constants_in_full(MlirOpPrintingFlags flags);

#ifdef __cplusplus
}
#endif

#endif
