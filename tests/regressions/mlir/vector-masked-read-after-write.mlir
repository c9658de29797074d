// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: vector.transfer_read folder
// bug: A read inside vector.mask folds to the vector that was written, and loses its padding.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<false> : vector<1xi1>
// input: 1 : i32
// input: dense<0> : tensor<1xi32>
// input: dense<0> : vector<1xi32>
// input: 0 : index
func.func @main(%arg0: vector<1xi1>, %arg1: i32, %arg2: tensor<1xi32>, %arg3: vector<1xi32>, %arg4: index) -> vector<1xi32> {
  %0 = vector.transfer_write %arg3, %arg2[%arg4] {in_bounds = [true], permutation_map = affine_map<(d0) -> (d0)>} : vector<1xi32>, tensor<1xi32>
  %1 = vector.mask %arg0 {
    %2 = vector.transfer_read %0[%arg4], %arg1 {in_bounds = [true], permutation_map = affine_map<(d0) -> (d0)>} : tensor<1xi32>, vector<1xi32>
    vector.yield %2 : vector<1xi32>
  } : vector<1xi1> -> vector<1xi32>
  return %1 : vector<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xi1>, %arg1: i32, %arg2: tensor<1xi32>, %arg3: vector<1xi32>, %arg4: index) -> vector<1xi32> {
// WRONG-NEXT: return %arg3 : vector<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
