// RUN: mlir-opt-22 --pass-pipeline='builtin.module(transform-interpreter)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 1, got 0
// cause: transform.structured.tile_reduction_using_forall
// bug: Tiling a reduction over threads does not add the offset of the tile to `linalg.index`.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(transform-interpreter)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<2x2x4x3xi32>
// input: dense<0> : tensor<2x4x3xi32>
module attributes {transform.with_named_sequence} {
  func.func @main(%arg0: tensor<2x2x4x3xi32>, %arg1: tensor<2x4x3xi32>) -> tensor<2x4x3xi32> {
    %0 = linalg.reduce ins(%arg0 : tensor<2x2x4x3xi32>) outs(%arg1 : tensor<2x4x3xi32>) dimensions = [0] {scheduled} (%arg2: i32, %arg3: i32) {
      %1 = linalg.index 0 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.addi %2, %arg3 : i32
      linalg.yield %3 : i32
    }
    return %0 : tensor<2x4x3xi32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {scheduled} in %root : (!transform.any_op) -> (!transform.any_op)
    %1:4 = transform.structured.tile_reduction_using_forall %0 by num_threads = [2, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// The output is no longer this wrong one:
// WRONG: module attributes {transform.with_named_sequence} {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x2x4x3xi32>, %arg1: tensor<2x4x3xi32>) -> tensor<2x4x3xi32> {
// WRONG-NEXT: %0 = tensor.empty() : tensor<2x4x3x2xi32>
// WRONG-NEXT: %c0_i32 = arith.constant 0 : i32
// WRONG-NEXT: %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<2x4x3x2xi32>) -> tensor<2x4x3x2xi32>
// WRONG-NEXT: %2 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %1) -> (tensor<2x4x3x2xi32>) {
// WRONG-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg2, 0, 0, 0] [1, 2, 4, 3] [1, 1, 1, 1] : tensor<2x2x4x3xi32> to tensor<1x2x4x3xi32>
// WRONG-NEXT: %extracted_slice_0 = tensor.extract_slice %arg3[0, 0, 0, %arg2] [2, 4, 3, 1] [1, 1, 1, 1] : tensor<2x4x3x2xi32> to tensor<2x4x3xi32>
// WRONG-NEXT: %reduced_1 = linalg.reduce ins(%extracted_slice : tensor<1x2x4x3xi32>) outs(%extracted_slice_0 : tensor<2x4x3xi32>) dimensions = [0]  {scheduled}
// WRONG-NEXT: (%in: i32, %init: i32) {
// WRONG-NEXT: %3 = linalg.index 0 : index
// WRONG-NEXT: %4 = arith.index_cast %3 : index to i32
// WRONG-NEXT: %5 = arith.addi %4, %init : i32
// WRONG-NEXT: linalg.yield %5 : i32
// WRONG-NEXT: }
// WRONG-NEXT: scf.forall.in_parallel {
// WRONG-NEXT: tensor.parallel_insert_slice %reduced_1 into %arg3[0, 0, 0, %arg2] [2, 4, 3, 1] [1, 1, 1, 1] : tensor<2x4x3xi32> into tensor<2x4x3x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %reduced = linalg.reduce ins(%2 : tensor<2x4x3x2xi32>) outs(%arg1 : tensor<2x4x3xi32>) dimensions = [3]
// WRONG-NEXT: (%in: i32, %init: i32) {
// WRONG-NEXT: %3 = arith.addi %in, %init : i32
// WRONG-NEXT: linalg.yield %3 : i32
// WRONG-NEXT: }
// WRONG-NEXT: return %reduced : tensor<2x4x3xi32>
// WRONG-NEXT: }
// WRONG-NEXT: transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
// WRONG-NEXT: %0 = transform.structured.match attributes {scheduled} in %arg0 : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [2, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
// WRONG-NEXT: transform.yield
// WRONG-NEXT: }
// WRONG-NEXT: }
