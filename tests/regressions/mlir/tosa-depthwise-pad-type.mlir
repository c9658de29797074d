// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-optional-decompositions))' %s | FileCheck %s
// symptom: invalid-ir 'tosa.pad' op expect input and output to have same element type, got 'i32' and 'i8'
// cause: DepthwiseConv2DIsMul
// bug: Decomposing a padded depthwise convolution pads with a value of the input's type after a cast.
// source: not searched
// pipeline: builtin.module(func.func(tosa-optional-decompositions))
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: tensor<1x3x2x2xi8>, %arg1: tensor<1x1x2x3xi8>, %arg2: tensor<1xi32>) -> tensor<1x3x3x6xi32> {
  %0 = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %1 = "tosa.depthwise_conv2d"(%arg0, %arg1, %arg2, %0, %0) {acc_type = i32, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, dilation = array<i64: 1, 2>} : (tensor<1x3x2x2xi8>, tensor<1x1x2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x6xi32>
  return %1 : tensor<1x3x3x6xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
