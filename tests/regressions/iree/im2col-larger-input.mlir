// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-global-opt-convert-conv-to-im2col))' %s | FileCheck %s
// symptom: invalid-ir 'linalg.generic' op inferred input/output operand #2 has shape's dimension #0 to be 9, but found 4
// cause: mlir::iree_compiler::GlobalOptimization::ConvertConvToIm2Col
// bug: The im2col rewrite of a convolution with a filter of size 1 takes the whole input, although the result covers only part of it.
// source: no report found
// pipeline: builtin.module(func.func(iree-global-opt-convert-conv-to-im2col))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x2x2x2xi32>, %arg1: tensor<1x1x2x2xi32>, %arg2: tensor<1x3x3x2xi32>) -> tensor<1x2x2x2xi32> {
  %0 = linalg.conv_2d_nhwc_hwcf ins(%arg2, %arg1 : tensor<1x3x3x2xi32>, tensor<1x1x2x2xi32>) outs(%arg0 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  return %0 : tensor<1x2x2x2xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
