// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: SimplifyTrivialLoops
// bug: An unsigned loop whose step has its top bit set is removed as if it never ran.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<1xi32>
// input: dense<1> : tensor<1xi32>
// input: 1 : i32
// input: 0 : i32
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: i32, %arg3: i32) -> tensor<1xi32> {
  %0 = arith.constant -2147483648 : i32
  %1 = scf.for unsigned %arg4 = %arg3 to %arg2 step %0 iter_args(%arg5 = %arg0) -> (tensor<1xi32>) : i32 {
    scf.yield %arg1 : tensor<1xi32>
  }
  return %1 : tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: i32, %arg3: i32) -> tensor<1xi32> {
// WRONG-NEXT: return %arg0 : tensor<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
