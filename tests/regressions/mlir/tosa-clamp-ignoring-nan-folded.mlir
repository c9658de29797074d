// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2: expected 0xFF800000, got 0x7FC00000
// cause: ClampIsNoOp
// bug: A clamp between the infinities is dropped, though it replaces NaN in the mode that ignores it.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
// input: dense<[0.0, -3.0, 0x7FC00000]> : tensor<3xf32>
func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tosa.clamp"(%arg0) {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32> {
// WRONG-NEXT: return %arg0 : tensor<3xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
