// RUN: mlir-opt-22 --pass-pipeline='builtin.module(tosa-to-linalg-pipeline)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1 at [0, 0, 0, 1]: expected 0xFFC00000, got -3.40282347e+38
// cause: MaxPool2dConverter
// bug: A window of NaNs alone gives the lowest finite number in the mode that ignores NaN.
// source: not searched
// pipeline: builtin.module(tosa-to-linalg-pipeline)
// target: mlir@22
// reproduces: mlir@22
// input: dense<[[[[3.75277546e-21, 0xFFC00000], [4.75, -3.75]]]]> : tensor<1x1x2x2xf32>
func.func @main(%arg0: tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32> {
  %0 = "tosa.max_pool2d"(%arg0) {stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, kernel = array<i64: 1, 1>, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32>
  return %0 : tensor<1x1x2x2xf32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4, d2 + d5, d3)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
// WRONG-NEXT: #map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32> {
// WRONG-NEXT: %cst = arith.constant -3.40282347E+38 : f32
// WRONG-NEXT: %0 = tensor.empty() : tensor<1x1x2x2xf32>
// WRONG-NEXT: %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32>
// WRONG-NEXT: %2 = tensor.empty() : tensor<1x1xf32>
// WRONG-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %2 : tensor<1x1x2x2xf32>, tensor<1x1xf32>) outs(%1 : tensor<1x1x2x2xf32>) {
// WRONG-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// WRONG-NEXT: %4 = arith.maximumf %out, %in : f32
// WRONG-NEXT: %5 = arith.cmpf uno, %in, %in : f32
// WRONG-NEXT: %6 = arith.select %5, %out, %4 : f32
// WRONG-NEXT: linalg.yield %6 : f32
// WRONG-NEXT: } -> tensor<1x1x2x2xf32>
// WRONG-NEXT: return %3 : tensor<1x1x2x2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
