// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: crash SIGSEGV
// cause: mlir::stablehlo::GatherConversion
// bug: The lowering to linalg crashes on a gather with batching dimensions whose index vector dimension comes first.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = "stablehlo.gather"(%arg0, %arg1) {dimension_numbers = #stablehlo.gather<offset_dims = [0], operand_batching_dims = [0], start_indices_batching_dims = [1], start_index_map = [1], index_vector_dim = 0>, slice_sizes = array<i64: 1, 1>} : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
