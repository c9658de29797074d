// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg-named))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 0
// cause: DepthwiseConvConverter
// bug: The lowering of depthwise_conv2d gives a size to a dimension that is static.
// source: not searched
// pipeline: builtin.module(func.func(tosa-to-linalg-named))
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<3x3x1x1xf32>, %arg2: tensor<2x4x3x1xf32>) {
  %0 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %1 = "tosa.depthwise_conv2d"(%arg2, %arg1, %arg0, %0, %0) {acc_type = f32, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>} : (tensor<2x4x3x1xf32>, tensor<3x3x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2x1x?xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
