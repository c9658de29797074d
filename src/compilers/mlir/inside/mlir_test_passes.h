// The passes through which mlir-opt reaches pattern sets that no other pass applies.
#ifndef HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_TEST_PASSES_H
#define HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_TEST_PASSES_H

#ifdef __cplusplus
extern "C" {
#endif

// Does nothing with an MLIR that was built without its tests.
void register_test_passes(void);

#ifdef __cplusplus
}
#endif

#endif
