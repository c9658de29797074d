// RUN: mlir-opt-22 --pass-pipeline='builtin.module(transform-interpreter)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 729, got 9
// cause: transform.structured.vectorize
// bug: A reduction that combines with a value from outside the op is vectorized as if it combined once.
// source: not searched
// pipeline: builtin.module(transform-interpreter)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<3xf32>
// input: 9 : i32
// input: dense<1> : tensor<i32>
module attributes {transform.with_named_sequence} {
  func.func @main(%arg0: tensor<3xf32>, %arg1: i32, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = linalg.reduce ins(%arg0 : tensor<3xf32>) outs(%arg2 : tensor<i32>) dimensions = [0] {scheduled} (%arg3: f32, %arg4: i32) {
      %1 = arith.muli %arg4, %arg1 : i32
      linalg.yield %1 : i32
    }
    return %0 : tensor<i32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {scheduled} in %root : (!transform.any_op) -> (!transform.any_op)
    %1:2 = transform.structured.tile_using_for %0 tile_sizes [3] interchange = [0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.structured.vectorize %1#0 vector_sizes [3] {vectorize_nd_extract} : !transform.any_op
    transform.yield
  }
}

// The output is no longer this wrong one:
// WRONG: module attributes {transform.with_named_sequence} {
// WRONG-NEXT: func.func @main(%arg0: tensor<3xf32>, %arg1: i32, %arg2: tensor<i32>) -> tensor<i32> {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c3 = arith.constant 3 : index
// WRONG-NEXT: %c3_0 = arith.constant 3 : index
// WRONG-NEXT: %0 = scf.for %arg3 = %c0 to %c3 step %c3_0 iter_args(%arg4 = %arg2) -> (tensor<i32>) {
// WRONG-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg3] [3] [1] : tensor<3xf32> to tensor<3xf32>
// WRONG-NEXT: %extracted_slice_1 = tensor.extract_slice %arg4[] [] [] : tensor<i32> to tensor<i32>
// WRONG-NEXT: %c3_2 = arith.constant 3 : index
// WRONG-NEXT: %c0_3 = arith.constant 0 : index
// WRONG-NEXT: %1 = ub.poison : f32
// WRONG-NEXT: %2 = vector.transfer_read %extracted_slice[%c0_3], %1 : tensor<3xf32>, vector<3xf32>
// WRONG-NEXT: %3 = ub.poison : i32
// WRONG-NEXT: %4 = vector.transfer_read %extracted_slice_1[], %3 : tensor<i32>, vector<i32>
// WRONG-NEXT: %5 = vector.extract %4[] : i32 from vector<i32>
// WRONG-NEXT: %6 = arith.muli %5, %arg1 : i32
// WRONG-NEXT: %c0_4 = arith.constant 0 : index
// WRONG-NEXT: %7 = vector.broadcast %6 : i32 to vector<i32>
// WRONG-NEXT: %8 = vector.transfer_write %7, %extracted_slice_1[] : vector<i32>, tensor<i32>
// WRONG-NEXT: %inserted_slice = tensor.insert_slice %8 into %arg4[] [] [] : tensor<i32> into tensor<i32>
// WRONG-NEXT: scf.yield %inserted_slice : tensor<i32>
// WRONG-NEXT: }
// WRONG-NEXT: return %0 : tensor<i32>
// WRONG-NEXT: }
// WRONG-NEXT: transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
// WRONG-NEXT: %0 = transform.structured.match attributes {scheduled} in %arg0 : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [3] interchange = [0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
// WRONG-NEXT: transform.structured.vectorize %tiled_linalg_op vector_sizes [3] {vectorize_nd_extract} : !transform.any_op
// WRONG-NEXT: transform.yield
// WRONG-NEXT: }
// WRONG-NEXT: }
