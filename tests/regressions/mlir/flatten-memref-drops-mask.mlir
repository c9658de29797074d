// RUN: mlir-opt-22 --pass-pipeline='builtin.module(flatten-memref)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: MemRefRewritePattern<mlir::vector::TransferReadOp>
// exotic: a vector of rank 0
// bug: A transfer loses its mask when its memref is flattened.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(flatten-memref)
// target: mlir@22
// reproduces: mlir@22
// input: dense<1> : tensor<1x2xi32>
// input: dense<false> : vector<1xi1>
// input: 0 : i32
// input: 1 : index
// input: 0 : index
func.func @main(%arg0: memref<1x2xi32>, %arg1: vector<1xi1>, %arg2: i32, %arg3: index, %arg4: index) -> vector<i32> {
  %0 = vector.transfer_read %arg0[%arg4, %arg3], %arg2, %arg1 {in_bounds = [], permutation_map = affine_map<(d0, d1) -> ()>} : memref<1x2xi32>, vector<i32>
  return %0 : vector<i32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<()[s0, s1] -> (s0 * 2 + s1)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x2xi32>, %arg1: vector<1xi1>, %arg2: i32, %arg3: index, %arg4: index) -> vector<i32> {
// WRONG-NEXT: %0 = affine.apply #map()[%arg4, %arg3]
// WRONG-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [1] : memref<1x2xi32> to memref<2xi32, strided<[1]>>
// WRONG-NEXT: %1 = vector.transfer_read %reinterpret_cast[%0], %arg2 : memref<2xi32, strided<[1]>>, vector<i32>
// WRONG-NEXT: return %1 : vector<i32>
// WRONG-NEXT: }
// WRONG-NEXT: }
