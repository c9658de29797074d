// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-canonicalize))' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('tensor<f32>') doesn't match function result type ('tensor<1xf32>') in function @main
// cause: mlir::iree_compiler::stablehlo::NoopReduceOpCanon
// bug: The canonicalizer replaces a reduce whose body returns an outer value by that scalar, whatever the result's shape.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-canonicalize))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<1x1xf32>) -> tensor<1xf32> {
  %0 = stablehlo.reduce(%arg2 init: %arg1) across dimensions = [1] : (tensor<1x1xf32>, tensor<f32>) -> tensor<1xf32>
   reducer(%arg3: tensor<f32>, %arg4: tensor<f32>) {
    stablehlo.return %arg0 : tensor<f32>
  }
  return %0 : tensor<1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
