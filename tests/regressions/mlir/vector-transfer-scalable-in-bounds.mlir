// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in vector.transfer_read: the index [1] is out of bounds
// cause: vector.transfer_read folder
// exotic: a scalable vector
// bug: A transfer of a scalable vector is marked in bounds as if vscale were 1.
// source: https://github.com/llvm/llvm-project/pull/213506
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: 0 : i32
// input: dense<0> : tensor<1xi32>
// vscale: 2
func.func @main(%arg0: i32, %arg1: tensor<1xi32>) -> vector<[1]xi32> {
  %0 = arith.constant 0 : index
  %1 = vector.transfer_read %arg1[%0], %arg0 {in_bounds = [false], permutation_map = affine_map<(d0) -> (d0)>} : tensor<1xi32>, vector<[1]xi32>
  return %1 : vector<[1]xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: i32, %arg1: tensor<1xi32>) -> vector<[1]xi32> {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %0 = vector.transfer_read %arg1[%c0], %arg0 {in_bounds = [true]} : tensor<1xi32>, vector<[1]xi32>
// WRONG-NEXT: return %0 : vector<[1]xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
