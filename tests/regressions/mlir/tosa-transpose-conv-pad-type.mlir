// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-optional-decompositions))' %s | FileCheck %s
// symptom: invalid-ir 'tosa.pad' op expect input and output to have same element type, got 'i32' and 'i8'
// cause: TransposeConvStridedConverter
// bug: Decomposing a strided transpose_conv2d pads its input with a value of the weights' type.
// source: not searched
// pipeline: builtin.module(func.func(tosa-optional-decompositions))
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3x3x2x3xi8>, %arg2: tensor<1x4x2x3xi32>) -> tensor<1x9x5x3xi32> {
  %0 = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  %2 = "tosa.transpose_conv2d"(%arg2, %arg1, %arg0, %0, %1) {acc_type = i48, stride = array<i64: 2, 3>, out_pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x2x3xi32>, tensor<3x3x2x3xi8>, tensor<3xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x9x5x3xi32>
  return %2 : tensor<1x9x5x3xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
