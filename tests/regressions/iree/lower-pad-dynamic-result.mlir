// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir specified type 'tensor<?xi32>' does not match the inferred type 'tensor<4xi32>'
// cause: mlir::stablehlo::PadOpConversion
// bug: A pad with a static operand and a result declared dynamic is lowered to a tensor.pad of the wrong type.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi32>) -> tensor<?xi32> {
  %0 = stablehlo.pad %arg1, %arg0, low = [1], high = [2], interior = [0] : (tensor<1xi32>, tensor<i32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
