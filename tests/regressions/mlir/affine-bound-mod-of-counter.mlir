// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: affine.for folder
// bug: An inner loop whose bound is the outer counter modulo 2 is folded as if it always ran.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: 0 : index
// input: 1 : index
func.func @main(%arg0: index, %arg1: index) -> index {
  %0 = arith.constant 1 : index
  %1 = affine.for %arg2 = affine_map<()[s0] -> (s0)>()[%0] to 5 iter_args(%arg3 = %arg1) -> (index) {
    %2 = affine.for %arg4 = 0 to min affine_map<(d0) -> ((d0 mod 2), 4)>(%arg2) iter_args(%arg5 = %arg1) -> (index) {
      affine.yield %arg0 : index
    }
    affine.yield %2 : index
  }
  return %1 : index
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: index, %arg1: index) -> index {
// WRONG-NEXT: return %arg0 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
