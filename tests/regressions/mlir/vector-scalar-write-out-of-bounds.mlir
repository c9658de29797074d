// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-scalar-vector-transfer-lowering))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in memref.store: an access out of bounds, at [1] in a memref<1xi32>
// cause: RewriteScalarWrite
// bug: A one-element transfer that may be out of bounds becomes a plain store.
// source: not searched
// pipeline: builtin.module(func.func(test-scalar-vector-transfer-lowering))
// target: mlir@22
// reproduces: mlir@22
// input: 1 : index
// input: dense<0> : vector<1xi32>
// input: dense<0> : tensor<1xi32>
func.func @main(%arg0: index, %arg1: vector<1xi32>, %arg2: memref<1xi32>) {
  %0 = arith.constant dense<true> : vector<1xi1>
  vector.transfer_write %arg1, %arg2[%arg0], %0 {in_bounds = [false], permutation_map = affine_map<(d0) -> (d0)>} : vector<1xi32>, memref<1xi32>
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: index, %arg1: vector<1xi32>, %arg2: memref<1xi32>) {
// WRONG-NEXT: %0 = vector.extract %arg1[0] : i32 from vector<1xi32>
// WRONG-NEXT: memref.store %0, %arg2[%arg0] : memref<1xi32>
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
