// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.broadcast' op requires the same element type for all operands and results
// cause: mlir::iree_compiler::stablehlo::ExpandRngNormal
// bug: The expansion of a normal rng mixes f32 constants with operands of another float type.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<f64>, %arg1: tensor<3xi32>) -> tensor<1x1x3xf64> {
  %0 = stablehlo.rng %arg0, %arg0, %arg1, distribution = NORMAL : (tensor<f64>, tensor<f64>, tensor<3xi32>) -> tensor<1x1x3xf64>
  return %0 : tensor<1x1x3xf64>
}

// It succeeds, and prints something:
// CHECK: {{.}}
