// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-preprocessing-convert-conv-to-channels-last))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.collapse_shape' op expected dimension 0 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic
// cause: mlir::iree_compiler::Preprocessing::ConvertLinalgConvNchwFchw
// bug: Moving the channels of a convolution last collapses a dynamic size into a static one.
// source: no report found
// pipeline: builtin.module(func.func(iree-preprocessing-convert-conv-to-channels-last))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<3x3x3x?xi32>, %arg1: tensor<?x3x1x1xi32>, %arg2: tensor<3x3x1x1xi32>) -> tensor<3x3x1x1xi32> {
  %0 = linalg.conv_2d_nchw_fchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<3x3x3x?xi32>, tensor<?x3x1x1xi32>) outs(%arg2 : tensor<3x3x1x1xi32>) -> tensor<3x3x1x1xi32>
  return %0 : tensor<3x3x1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
