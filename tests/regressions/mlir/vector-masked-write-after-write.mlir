// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: FoldWaw
// bug: A write is dropped although the write after it is inside vector.mask.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<false> : vector<1xi1>
// input: dense<1> : tensor<1xi32>
// input: dense<0> : vector<1xi32>
// input: 0 : index
func.func @main(%arg0: vector<1xi1>, %arg1: tensor<1xi32>, %arg2: vector<1xi32>, %arg3: index) -> tensor<1xi32> {
  %0 = vector.transfer_write %arg2, %arg1[%arg3] {in_bounds = [true], permutation_map = affine_map<(d0) -> (d0)>} : vector<1xi32>, tensor<1xi32>
  %1 = vector.mask %arg0 {
    %2 = vector.transfer_write %arg2, %0[%arg3] {in_bounds = [true], permutation_map = affine_map<(d0) -> (d0)>} : vector<1xi32>, tensor<1xi32>
    vector.yield %2 : tensor<1xi32>
  } : vector<1xi1> -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xi1>, %arg1: tensor<1xi32>, %arg2: vector<1xi32>, %arg3: index) -> tensor<1xi32> {
// WRONG-NEXT: %0 = vector.mask %arg0 { vector.transfer_write %arg2, %arg1[%arg3] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
// WRONG-NEXT: return %0 : tensor<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
