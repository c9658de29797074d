// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.scatter' op inferred type(s) 'tensor<1x1x1x1xf32>' are incompatible with return type(s) of operation 'tensor<1x1x1x1xf8E4M3FNUZ>'
// cause: mlir::iree_compiler::stablehlo::ScatterIndexedDimsFirst
// exotic: a float of an unusual width
// bug: The preprocessing of scatter gives the new op its input's element type, although the body has a wider one.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x1x2xi32>, %arg1: tensor<1x1x1x1xf8E4M3FNUZ>, %arg2: tensor<1x1x1x1xf8E4M3FNUZ>) {
  %0 = "stablehlo.scatter"(%arg2, %arg0, %arg1) ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = func.call @combine(%arg4) : (tensor<f32>) -> tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2, 3], inserted_window_dims = [0, 2], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 2>} : (tensor<1x1x1x1xf8E4M3FNUZ>, tensor<1x1x2xi32>, tensor<1x1x1x1xf8E4M3FNUZ>) -> tensor<1x1x1x1xf32>
  return
}
func.func private @combine(%arg0: tensor<f32>) -> tensor<f32> {
  return %arg0 : tensor<f32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
