// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir expected the number of 'sizes' to match the number of dynamic entries in 'static_sizes' (1 vs 2)
// cause: mlir::stablehlo::SetDimensionSizeConverter
// bug: A set_dimension_size of an operand with another dynamic dimension is lowered to a slice that lacks that size.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<?x3xi32>, %arg1: tensor<i32>) -> tensor<?x3xi32> {
  %0 = stablehlo.set_dimension_size %arg0, %arg1, dim = 1 : (tensor<?x3xi32>, tensor<i32>) -> tensor<?x3xi32>
  return %0 : tensor<?x3xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
