// RUN: mlir-opt-22 --pass-pipeline='builtin.module(flatten-memref)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 0, lane 1 at [0, 1]: expected 1, got 0
// cause: MemRefRewritePattern<mlir::vector::TransferWriteOp>
// bug: A transfer on a memref whose innermost stride is 2 is flattened as if it were contiguous.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(flatten-memref)
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<0> : tensor<1x2xi32>
// input: dense<1> : vector<2xi32>
// input: 0 : index
func.func @main(%arg0: memref<1x2xi32, strided<[8, 2], offset: 1>>, %arg1: vector<2xi32>, %arg2: index) {
  %0 = arith.constant 0 : index
  vector.transfer_write %arg1, %arg0[%arg2, %0] {in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d1)>} : vector<2xi32>, memref<1x2xi32, strided<[8, 2], offset: 1>>
  return
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<()[s0] -> (s0 * 8)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x2xi32, strided<[8, 2], offset: 1>>, %arg1: vector<2xi32>, %arg2: index) {
// WRONG-NEXT: %0 = affine.apply #map()[%arg2]
// WRONG-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [8], strides: [1] : memref<1x2xi32, strided<[8, 2], offset: 1>> to memref<8xi32, strided<[1], offset: 1>>
// WRONG-NEXT: vector.transfer_write %arg1, %reinterpret_cast[%0] : vector<2xi32>, memref<8xi32, strided<[1], offset: 1>>
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
