// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir expected type to be 'tensor<?xf32>' or a rank-reduced version. (size mismatch)
// cause: mlir::stablehlo::SetDimensionSizeConverter
// bug: A set_dimension_size with a static result is lowered to a slice with a dynamic size and a static type.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<i32>) -> tensor<3xf32> {
  %0 = stablehlo.set_dimension_size %arg0, %arg1, dim = 0 : (tensor<3xf32>, tensor<i32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
