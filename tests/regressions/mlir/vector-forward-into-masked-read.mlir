// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-transferop-opt))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 1, got 0
// cause: mlir::vector::isDisjointTransferIndices
// bug: A written vector is forwarded to a read inside `vector.mask`, which should give padding.
// source: not searched
// pipeline: builtin.module(func.func(test-vector-transferop-opt))
// target: mlir@22
// reproduces: mlir@22
// input: dense<1> : tensor<1x1x1xi32>
// input: dense<false> : vector<1x1x1xi1>
// input: 0 : index
// input: dense<0> : vector<1x1x1xi32>
// input: 1 : i32
func.func @main(%arg0: memref<1x1x1xi32>, %arg1: vector<1x1x1xi1>, %arg2: index, %arg3: vector<1x1x1xi32>, %arg4: i32) -> vector<1x1x1xi32> {
  vector.transfer_write %arg3, %arg0[%arg2, %arg2, %arg2] {in_bounds = [true, true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>} : vector<1x1x1xi32>, memref<1x1x1xi32>
  %0 = vector.mask %arg1 {
    %1 = vector.transfer_read %arg0[%arg2, %arg2, %arg2], %arg4 {in_bounds = [true, true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>} : memref<1x1x1xi32>, vector<1x1x1xi32>
    vector.yield %1 : vector<1x1x1xi32>
  } : vector<1x1x1xi1> -> vector<1x1x1xi32>
  return %0 : vector<1x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x1x1xi32>, %arg1: vector<1x1x1xi1>, %arg2: index, %arg3: vector<1x1x1xi32>, %arg4: i32) -> vector<1x1x1xi32> {
// WRONG-NEXT: vector.transfer_write %arg3, %arg0[%arg2, %arg2, %arg2] {in_bounds = [true, true, true]} : vector<1x1x1xi32>, memref<1x1x1xi32>
// WRONG-NEXT: %0 = vector.mask %arg1 { vector.yield %arg3 : vector<1x1x1xi32> } : vector<1x1x1xi1> -> vector<1x1x1xi32>
// WRONG-NEXT: return %0 : vector<1x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
