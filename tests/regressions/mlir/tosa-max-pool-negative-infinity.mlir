// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg-named))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 7 at [1, 0, 0, 1]: expected 0xFF800000, got -3.40282347e+38
// cause: MaxPool2dConverter
// bug: Max pooling starts from the lowest finite number, so it never gives negative infinity.
// source: not searched
// pipeline: builtin.module(func.func(tosa-to-linalg-named))
// target: mlir@22
// reproduces: mlir@22
// input: dense<[[[[1.5, -3972.0, 6.10351562e-05]], [[6.0, -6.43066406e-01, 1.75]], [[0.75, -1.0, 0.0]]], [[[-65504.0, 0xFF800000, 0.0]], [[0xFF800000, 5.0, 1.0]], [[1.75, 2.0, 1.0]]]]> : tensor<2x3x1x3xf32>
func.func @main(%arg0: tensor<2x3x1x3xf32>) -> tensor<2x2x1x3xf32> {
  %0 = "tosa.max_pool2d"(%arg0) {stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 1, 1>, kernel = array<i64: 1, 3>} : (tensor<2x3x1x3xf32>) -> tensor<2x2x1x3xf32>
  return %0 : tensor<2x2x1x3xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x3x1x3xf32>) -> tensor<2x2x1x3xf32> {
// WRONG-NEXT: %cst = arith.constant -3.40282347E+38 : f32
// WRONG-NEXT: %padded = tensor.pad %arg0 low[0, 0, 1, 0] high[0, 0, 1, 0] {
// WRONG-NEXT: ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
// WRONG-NEXT: tensor.yield %cst : f32
// WRONG-NEXT: } : tensor<2x3x1x3xf32> to tensor<2x3x3x3xf32>
// WRONG-NEXT: %cst_0 = arith.constant -3.40282347E+38 : f32
// WRONG-NEXT: %0 = tensor.empty() : tensor<2x2x1x3xf32>
// WRONG-NEXT: %1 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<2x2x1x3xf32>) -> tensor<2x2x1x3xf32>
// WRONG-NEXT: %2 = tensor.empty() : tensor<1x3xf32>
// WRONG-NEXT: %3 = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %2 : tensor<2x3x3x3xf32>, tensor<1x3xf32>) outs(%1 : tensor<2x2x1x3xf32>) -> tensor<2x2x1x3xf32>
// WRONG-NEXT: return %3 : tensor<2x2x1x3xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
