// RUN: mlir-opt-22 --pass-pipeline='builtin.module(transform-interpreter)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in vector.transfer_write: the index [0, 3, 0] is out of bounds
// cause: transform.structured.vectorize
// bug: A rank-reducing insert_slice is vectorized along the wrong dimensions.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(transform-interpreter)
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<0> : tensor<4x3x4xi32>
// input: dense<0> : tensor<3x4xi32>
module attributes {transform.with_named_sequence} {
  func.func @main(%arg0: tensor<4x3x4xi32>, %arg1: tensor<3x4xi32>) -> tensor<4x3x4xi32> {
    %0 = tensor.insert_slice %arg1 into %arg0[0, 1, 0] [3, 1, 4] [1, 1, 1] {scheduled} : tensor<3x4xi32> into tensor<4x3x4xi32>
    return %0 : tensor<4x3x4xi32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {scheduled} in %root : (!transform.any_op) -> (!transform.any_op)
    transform.structured.vectorize %0 : !transform.any_op
    transform.yield
  }
}

// The output is no longer this wrong one:
// WRONG: module attributes {transform.with_named_sequence} {
// WRONG-NEXT: func.func @main(%arg0: tensor<4x3x4xi32>, %arg1: tensor<3x4xi32>) -> tensor<4x3x4xi32> {
// WRONG-NEXT: %c0_i32 = arith.constant 0 : i32
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %0 = vector.transfer_read %arg1[%c0_0, %c0_0], %c0_i32 {in_bounds = [true, true]} : tensor<3x4xi32>, vector<3x4xi32>
// WRONG-NEXT: %c0_1 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0_2 = arith.constant 0 : index
// WRONG-NEXT: %1 = vector.transfer_write %0, %arg0[%c0_1, %c1, %c0_2] {in_bounds = [true, true]} : vector<3x4xi32>, tensor<4x3x4xi32>
// WRONG-NEXT: return %1 : tensor<4x3x4xi32>
// WRONG-NEXT: }
// WRONG-NEXT: transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
// WRONG-NEXT: %0 = transform.structured.match attributes {scheduled} in %arg0 : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: transform.structured.vectorize %0 : !transform.any_op
// WRONG-NEXT: transform.yield
// WRONG-NEXT: }
// WRONG-NEXT: }
