// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-global-opt-convert-conv-to-im2col))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.expand_shape' op incorrect number of dynamic sizes, has 1, expected 0
// cause: mlir::iree_compiler::GlobalOptimization::ConvertConvToIm2Col
// bug: The im2col rewrite of a convolution with a dynamic operand and a static result builds an invalid expand_shape.
// source: no report found
// pipeline: builtin.module(func.func(iree-global-opt-convert-conv-to-im2col))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x?x?xi32>) -> tensor<1x1x1xi32> {
  %0 = linalg.conv_1d_nwc_wcf ins(%arg1, %arg2 : tensor<1x1x1xi32>, tensor<1x?x?xi32>) outs(%arg0 : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
