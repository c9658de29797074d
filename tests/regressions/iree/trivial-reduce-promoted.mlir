// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-canonicalize))' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.reshape' op requires compatible element types for all operands and results
// cause: mlir::iree_compiler::stablehlo::EmptyReduceOpCanon
// exotic: a dimension of size 0
// bug: The canonicalizer replaces an empty or trivial reduce by its operands, although the result has a wider element type.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-canonicalize))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<0xf8E4M3B11FNUZ>, %arg1: tensor<f8E4M3B11FNUZ>) -> tensor<f32> {
  %0 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0] : (tensor<0xf8E4M3B11FNUZ>, tensor<f8E4M3B11FNUZ>) -> tensor<f32>
   reducer(%arg2: tensor<f32>, %arg3: tensor<f32>) {
    stablehlo.return %arg2 : tensor<f32>
  }
  return %0 : tensor<f32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
