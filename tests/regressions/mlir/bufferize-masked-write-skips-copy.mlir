// RUN: mlir-opt-22 --pass-pipeline='builtin.module(sparsification-and-bufferization)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 1, lane 0 at [0, 0]: expected 0, got an element that was never written
// cause: mlir::vector::TransferWriteOp::fold
// bug: A masked write is taken to cover its whole tensor, so the old elements are not copied.
// source: not searched
// pipeline: builtin.module(sparsification-and-bufferization)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<1x1xi32>
// input: dense<0> : vector<1x1xi32>
// input: dense<false> : vector<1x1xi1>
func.func @main(%arg0: tensor<1x1xi32>, %arg1: vector<1x1xi32>, %arg2: vector<1x1xi1>) -> (tensor<1x1xi32>, tensor<1x1xi32>) {
  %0 = arith.constant 0 : index
  %1 = vector.transfer_write %arg1, %arg0[%0, %0], %arg2 {in_bounds = [false, false], permutation_map = affine_map<(d0, d1) -> (d0, d1)>} : vector<1x1xi32>, tensor<1x1xi32>
  return %arg0, %1 : tensor<1x1xi32>, tensor<1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x1xi32>, %arg1: vector<1x1xi32>, %arg2: vector<1x1xi1>) -> (memref<1x1xi32>, memref<1x1xi32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x1xi32>
// WRONG-NEXT: vector.transfer_write %arg1, %alloc[%c0, %c0], %arg2 {in_bounds = [true, true]} : vector<1x1xi32>, memref<1x1xi32>
// WRONG-NEXT: return %arg0, %alloc : memref<1x1xi32>, memref<1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
