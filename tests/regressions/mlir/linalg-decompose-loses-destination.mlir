// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-linalg-decompose-ops))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 0.0, got 1.0
// cause: DecomposeLinalgOp
// bug: Splitting the body of a generic op puts zeros in a destination that the rest of the body still reads.
// source: no report found
// pipeline: builtin.module(func.func(test-linalg-decompose-ops))
// target: mlir@22
// reproduces: mlir@19 mlir@22
// input: dense<1.0> : tensor<1x1xf32>
// input: dense<-3.90000010e+00> : tensor<1x1x1xf32>
// input: dense<0.0> : tensor<1x1x1xf32>
// input: 0.0 : f32
// input: dense<1.0> : tensor<1x1x1xf32>
func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>, %arg3: f32, %arg4: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %0, %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d2, d0)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x1xf32>, tensor<1x1x1xf32>) outs(%arg4, %arg2 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
  ^bb0(%arg5: f32, %arg6: f32, %arg7: f32, %arg8: f32):
    %2 = arith.mulf %arg5, %arg6 : f32
    %3 = arith.maximumf %arg8, %2 : f32
    linalg.yield %arg3, %3 : f32, f32
  } -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>)
  return %1 : tensor<1x1x1xf32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1, d2) -> (d0, d1)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// WRONG-NEXT: #map2 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>, %arg3: f32, %arg4: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
// WRONG-NEXT: %cst = arith.constant 0.000000e+00 : f32
// WRONG-NEXT: %0 = tensor.empty() : tensor<1x1x1xf32>
// WRONG-NEXT: %1:3 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x1xf32>, tensor<1x1x1xf32>) outs(%arg4, %arg2, %0 : tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
// WRONG-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32, %out_2: f32):
// WRONG-NEXT: %3 = arith.mulf %in, %in_0 : f32
// WRONG-NEXT: linalg.yield %cst, %cst, %3 : f32, f32, f32
// WRONG-NEXT: } -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>)
// WRONG-NEXT: %2:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1, %1#2 : tensor<1x1xf32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>) outs(%arg4, %arg2 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
// WRONG-NEXT: ^bb0(%in: f32, %in_0: f32, %in_1: f32, %out: f32, %out_2: f32):
// WRONG-NEXT: %3 = arith.maximumf %out, %in_1 : f32
// WRONG-NEXT: linalg.yield %arg3, %3 : f32, f32
// WRONG-NEXT: } -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>)
// WRONG-NEXT: return %2#1 : tensor<1x1x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }

// -----
// The same fault, where the types differ.
// pipeline: builtin.module(func.func(test-linalg-decompose-ops))
// target: mlir@22
func.func @unused_first_op(%arg0: f32, %arg1: tensor<1xf32>, %arg2: f32, %arg3: i32, %arg4: i32) -> tensor<1xf32> {
  %0, %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xf32>) outs(%arg1, %arg1 : tensor<1xf32>, tensor<1xf32>) {
  ^bb0(%arg5: f32, %arg6: f32, %arg7: f32):
    %2 = arith.cmpi eq, %arg4, %arg3 : i32
    %3 = arith.mulf %arg6, %arg2 : f32
    linalg.yield %3, %arg0 : f32, f32
  } -> (tensor<1xf32>, tensor<1xf32>)
  return %0 : tensor<1xf32>
}
