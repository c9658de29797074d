// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in stablehlo.torch_index_select: the index 1 is out of bounds
// cause: mlir::iree_compiler::stablehlo::GatherIsTorchIndexSelectPattern
// bug: A gather becomes a torch_index_select without its clamp, so that an index out of range reads out of bounds.
// source: https://github.com/iree-org/iree/issues/24881
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<1> : tensor<1x1xi32>
// input: dense<0.0> : tensor<1xf32>
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.gather"(%arg1, %arg0) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>} : (tensor<1xf32>, tensor<1x1xi32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
// WRONG-NEXT: %0 = "stablehlo.torch_index_select"(%arg1, %arg0) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<1xf32>, tensor<1x1xi32>) -> tensor<1x1xf32>
// WRONG-NEXT: %1 = stablehlo.reshape %0 : (tensor<1x1xf32>) -> tensor<1xf32>
// WRONG-NEXT: return %1 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
