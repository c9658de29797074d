// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1
// cause: mlir::stablehlo::DotOpConversion<mlir::linalg::VecmatOp>
// bug: A dot with static operands and a result declared dynamic is lowered to a tensor.empty that lacks its size.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1x2xf32>) -> tensor<?xf32> {
  %0 = stablehlo.dot %arg0, %arg1 : (tensor<1xf32>, tensor<1x2xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
