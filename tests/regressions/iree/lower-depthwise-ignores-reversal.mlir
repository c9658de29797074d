// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 5.56861725e+01, got -2.63736725e+01 +- 3.1e-05
// cause: mlir::stablehlo::DepthwiseConvolutionOpConversion
// bug: The lowering of a depthwise convolution ignores window_reversal.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<[[[5.5, 2.30078125e+00, 3.90039062e+00, -3.09960938e+00]], [[2.69921875e+00, 5.10156250e+00, 3.5, 1.90039062e+00]], [[-5.89843750e+00, 4.30078125e+00, 4.69921875e+00, 6.30078125e+00]]]> : tensor<3x1x4xf32>
// input: dense<[[[2.30078125e+00, 1.51015625e+01, -1.79062500e+01, 7.5], [6.30078125e+00, 1.90937500e+01, 1.5, 15.5], [9.5, 5.89843750e+00, 1.42968750e+01, 1.09960938e+00], [1.31015625e+01, -1.27031250e+01, -7.00195312e-01, -4.30078125e+00]], [[-1.09960938e+00, -1.09960938e+00, -1.09960938e+00, -1.09960938e+00], [-1.09960938e+00, -1.09960938e+00, -1.09960938e+00, -1.09960938e+00], [-1.09960938e+00, -1.09960938e+00, -1.09960938e+00, -1.09960938e+00], [-1.09960938e+00, -1.09960938e+00, -1.09960938e+00, -1.09960938e+00]]]> : tensor<2x4x4xf32>
func.func @main(%arg0: tensor<3x1x4xf32>, %arg1: tensor<2x4x4xf32>) -> tensor<2x2x4xf32> {
  %0 = stablehlo.convolution(%arg1, %arg0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {reverse = [true]} {feature_group_count = 4 : i64, batch_group_count = 1 : i64} : (tensor<2x4x4xf32>, tensor<3x1x4xf32>) -> tensor<2x2x4xf32>
  return %0 : tensor<2x2x4xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<3x1x4xf32>, %arg1: tensor<2x4x4xf32>) -> tensor<2x2x4xf32> {
// WRONG-NEXT: %cst = arith.constant 0.000000e+00 : f32
// WRONG-NEXT: %0 = tensor.empty() : tensor<2x2x4xf32>
// WRONG-NEXT: %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x2x4xf32>) -> tensor<2x2x4xf32>
// WRONG-NEXT{LITERAL}: %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<3x1x4xf32> into tensor<3x4xf32>
// WRONG-NEXT: %2 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%arg1, %collapsed : tensor<2x4x4xf32>, tensor<3x4xf32>) outs(%1 : tensor<2x2x4xf32>) -> tensor<2x2x4xf32>
// WRONG-NEXT: return %2 : tensor<2x2x4xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
