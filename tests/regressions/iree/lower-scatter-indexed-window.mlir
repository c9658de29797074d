// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir 'iree_linalg_ext.scatter' op expected indices to be equal to batch rank or batch rank + 1
// cause: mlir::iree_compiler::stablehlo::ScatterOpConversion
// bug: A scatter whose indexed dimension is also a window dimension is lowered to an invalid iree_linalg_ext.scatter.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<2x1x1x1xi32>, %arg2: tensor<2x1x2xi32>) -> tensor<1x1xi32> {
  %0 = "stablehlo.scatter"(%arg0, %arg2, %arg1) ({
  ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>):
    stablehlo.return %arg4 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2, 3], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 2>} : (tensor<1x1xi32>, tensor<2x1x2xi32>, tensor<2x1x1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
