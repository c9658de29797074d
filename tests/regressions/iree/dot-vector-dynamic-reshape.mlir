// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-preprocessing-dot-general-to-dot))' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.reshape' op result #0 must be statically shaped or single bounded dimension tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized or per-axis integer quantized values, but got 'tensor<?xf32>'
// cause: mlir::iree_compiler::stablehlo::DotVectorOptimization
// bug: The rewrite of a dot with a unit dimension uses a static reshape on an operand of dynamic size.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-preprocessing-dot-general-to-dot))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>) -> tensor<f32> {
  %0 = stablehlo.dot_general %arg1, %arg0, contracting_dims = [0] x [0] : (tensor<?xf32>, tensor<?xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
