// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg-named))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-shape only the output stops, with undefined behaviour in linalg.conv_2d_nhwc_fhwc: at run time, linalg.conv_2d_nhwc_fhwc: dimension 3 of operand 2 (%8): expected the size [1], got [3]
// cause: ConvConverter<mlir::tosa::Conv2DOp, mlir::linalg::Conv2DNhwcFhwcOp, mlir::linalg::Conv2DNhwcFhwcQOp>
// bug: The dynamic channels of a convolution are taken from the input, and not from the weights.
// source: not searched
// pipeline: builtin.module(func.func(tosa-to-linalg-named))
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<3x1x1x3xf32>
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1x3x1x3xf32>
func.func @main(%arg0: tensor<?x1x1x3xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x3x1x3xf32>) -> tensor<?x1x1x?xf32> {
  %0 = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %1 = "tosa.conv2d"(%arg0, %arg2, %arg1, %0, %0) {acc_type = f32, stride = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, dilation = array<i64: 1, 1>} : (tensor<?x1x1x3xf32>, tensor<1x3x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x1x1x?xf32>
  return %1 : tensor<?x1x1x?xf32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1, d2, d3) -> (0)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<?x1x1x3xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x3x1x3xf32>) -> tensor<?x1x1x?xf32> {
// WRONG-NEXT: %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?x1x1x3xf32>
// WRONG-NEXT: %c3 = arith.constant 3 : index
// WRONG-NEXT: %dim_0 = tensor.dim %arg0, %c3 : tensor<?x1x1x3xf32>
// WRONG-NEXT: %cst = arith.constant 0.000000e+00 : f32
// WRONG-NEXT: %padded = tensor.pad %arg0 low[0, 1, 0, 0] high[0, 1, 0, 0] {
// WRONG-NEXT: ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
// WRONG-NEXT: tensor.yield %cst : f32
// WRONG-NEXT: } : tensor<?x1x1x3xf32> to tensor<?x3x1x3xf32>
// WRONG-NEXT: %1 = tensor.empty(%dim, %dim_0) : tensor<?x1x1x?xf32>
// WRONG-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1xf32>) outs(%1 : tensor<?x1x1x?xf32>) {
// WRONG-NEXT: ^bb0(%in: f32, %out: f32):
// WRONG-NEXT: linalg.yield %in : f32
// WRONG-NEXT: } -> tensor<?x1x1x?xf32>
// WRONG-NEXT: %3 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%padded, %arg2 : tensor<?x3x1x3xf32>, tensor<1x3x1x3xf32>) outs(%2 : tensor<?x1x1x?xf32>) -> tensor<?x1x1x?xf32>
// WRONG-NEXT: return %3 : tensor<?x1x1x?xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
