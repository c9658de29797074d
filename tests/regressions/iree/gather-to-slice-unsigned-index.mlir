// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 5, got 6
// cause: mlir::iree_compiler::stablehlo::GatherOpCanon
// bug: IREE's canonicalizer reads a constant unsigned gather index with its top bit set as negative.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<[6, 5]> : tensor<2xi32>
func.func @main(%arg0: tensor<2xi32>) -> tensor<1xi32> {
  %0 = stablehlo.constant dense<2147483648> : tensor<ui32>
  %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0], index_vector_dim = 0>, slice_sizes = array<i64: 1>} : (tensor<2xi32>, tensor<ui32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2xi32>) -> tensor<1xi32> {
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [0:1] : (tensor<2xi32>) -> tensor<1xi32>
// WRONG-NEXT: return %0 : tensor<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
