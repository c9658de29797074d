// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 0, got 1
// cause: vector.transfer_write folder
// bug: A masked write of a whole tensor that was just read folds to that tensor.
// source: https://github.com/llvm/llvm-project/pull/192966
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: 1 : i32
// input: dense<false> : vector<1x1x1xi1>
// input: dense<0> : tensor<1x1x1xi32>
// input: dense<1> : tensor<1x1x1xi32>
func.func @main(%arg0: i32, %arg1: vector<1x1x1xi1>, %arg2: tensor<1x1x1xi32>, %arg3: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
  %0 = arith.constant 0 : index
  %1 = vector.transfer_read %arg3[%0, %0, %0], %arg0 {in_bounds = [false, true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>} : tensor<1x1x1xi32>, vector<1x1x1xi32>
  %2 = vector.transfer_write %1, %arg2[%0, %0, %0], %arg1 {in_bounds = [true, true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>} : vector<1x1x1xi32>, tensor<1x1x1xi32>
  return %2 : tensor<1x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: i32, %arg1: vector<1x1x1xi1>, %arg2: tensor<1x1x1xi32>, %arg3: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
// WRONG-NEXT: return %arg3 : tensor<1x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
