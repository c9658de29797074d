// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | iree-opt | FileCheck %s
// symptom: round-trip Static dimension 1 cannot have a bound, use ShapedType::kDynamic to indicate a missing bound in tensor 'tensor<?x1xf32>'
// cause: mlir::iree_compiler::stablehlo::ScatterIndexedDimsFirst
// exotic: a bounded dimension
// bug: The preprocessing of scatter transposes a bounded operand, and leaves its bounds in their old order.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x?xf32, #stablehlo.bounds<?, 4>>, %arg1: tensor<1xf32>, %arg2: tensor<1xi32>) -> tensor<1x?xf32, #stablehlo.bounds<?, 4>> {
  %0 = "stablehlo.scatter"(%arg0, %arg2, %arg1) ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    stablehlo.return %arg4 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 0>} : (tensor<1x?xf32, #stablehlo.bounds<?, 4>>, tensor<1xi32>, tensor<1xf32>) -> tensor<1x?xf32, #stablehlo.bounds<?, 4>>
  return %0 : tensor<1x?xf32, #stablehlo.bounds<?, 4>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
