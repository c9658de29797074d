// RUN: mlir-opt-22 --pass-pipeline='builtin.module(transform-interpreter)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: transform.structured.split_reduction
// bug: Splitting a reduction leaves `linalg.index` counting only one of the two new loops.
// source: not searched
// pipeline: builtin.module(transform-interpreter)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<i32>
// input: dense<0> : tensor<2xi32>
module attributes {transform.with_named_sequence} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32>) -> tensor<i32> {
    %0 = linalg.reduce ins(%arg1 : tensor<2xi32>) outs(%arg0 : tensor<i32>) dimensions = [0] {scheduled} (%arg2: i32, %arg3: i32) {
      %1 = linalg.index 0 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.xori %arg3, %2 : i32
      linalg.yield %3 : i32
    }
    return %0 : tensor<i32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {scheduled} in %root : (!transform.any_op) -> (!transform.any_op)
    %1:4 = transform.structured.split_reduction %0 {split_factor = 2, insert_split_dimension = 0, inner_parallel} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1) -> (d0, d1)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1) -> (d1)>
// WRONG-NEXT: #map2 = affine_map<(d0) -> (d0)>
// WRONG-NEXT: #map3 = affine_map<(d0) -> ()>
// WRONG-NEXT: module attributes {transform.with_named_sequence} {
// WRONG-NEXT: func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32>) -> tensor<i32> {
// WRONG-NEXT{LITERAL}: %expanded = tensor.expand_shape %arg1 [[0, 1]] output_shape [1, 2] : tensor<2xi32> into tensor<1x2xi32>
// WRONG-NEXT: %0 = tensor.empty() : tensor<2xi32>
// WRONG-NEXT: %c0_i32 = arith.constant 0 : i32
// WRONG-NEXT: %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
// WRONG-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%expanded : tensor<1x2xi32>) outs(%1 : tensor<2xi32>) {
// WRONG-NEXT: ^bb0(%in: i32, %out: i32):
// WRONG-NEXT: %4 = linalg.index 0 : index
// WRONG-NEXT: %5 = arith.index_cast %4 : index to i32
// WRONG-NEXT: %6 = arith.xori %out, %5 : i32
// WRONG-NEXT: linalg.yield %6 : i32
// WRONG-NEXT: } -> tensor<2xi32>
// WRONG-NEXT: %3 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["reduction"]} ins(%2 : tensor<2xi32>) outs(%arg0 : tensor<i32>) {
// WRONG-NEXT: ^bb0(%in: i32, %out: i32):
// WRONG-NEXT: %4 = arith.xori %in, %out : i32
// WRONG-NEXT: linalg.yield %4 : i32
// WRONG-NEXT: } -> tensor<i32>
// WRONG-NEXT: return %3 : tensor<i32>
// WRONG-NEXT: }
// WRONG-NEXT: transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
// WRONG-NEXT: %0 = transform.structured.match attributes {scheduled} in %arg0 : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {inner_parallel, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
// WRONG-NEXT: transform.yield
// WRONG-NEXT: }
// WRONG-NEXT: }
