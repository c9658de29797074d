// RUN: mlir-opt-22 --pass-pipeline='builtin.module(scf-for-loop-peeling{peel-front=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: ForLoopPeelingPattern
// bug: Peeling the first iteration runs the body of a loop that has no iterations.
// source: https://github.com/llvm/llvm-project/issues/223232
// pipeline: builtin.module(scf-for-loop-peeling{peel-front=true})
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : vector<1xi32>
// input: dense<1> : vector<1xi32>
// input: 1 : i32
func.func @main(%arg0: vector<1xi32>, %arg1: vector<1xi32>, %arg2: i32) -> vector<1xi32> {
  %0 = arith.constant 1 : i32
  %1 = scf.for %arg3 = %0 to %arg2 step %0 iter_args(%arg4 = %arg1) -> (vector<1xi32>) : i32 {
    scf.yield %arg0 : vector<1xi32>
  }
  return %1 : vector<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xi32>, %arg1: vector<1xi32>, %arg2: i32) -> vector<1xi32> {
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: %c2_i32 = arith.constant 2 : i32
// WRONG-NEXT: %0 = scf.for %arg3 = %c1_i32 to %c2_i32 step %c1_i32 iter_args(%arg4 = %arg1) -> (vector<1xi32>)  : i32 {
// WRONG-NEXT: scf.yield %arg0 : vector<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: %1 = scf.for %arg3 = %c2_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %0) -> (vector<1xi32>)  : i32 {
// WRONG-NEXT: scf.yield %arg0 : vector<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: return %1 : vector<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
