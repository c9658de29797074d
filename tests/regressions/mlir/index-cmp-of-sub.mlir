// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: index.cmp nameless pattern
// bug: A comparison of x - y with 0 becomes one of x with y, which differs when the subtraction wraps.
// source: https://github.com/llvm/llvm-project/issues/216042
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: -1 : index
// input: 0 : index
func.func @main(%arg0: index, %arg1: index) -> i1 {
  %0 = arith.constant 0 : index
  %1 = index.sub %arg1, %arg0
  %2 = index.cmp ule(%0, %1)
  return %2 : i1
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: index, %arg1: index) -> i1 {
// WRONG-NEXT: %0 = index.cmp ule(%arg0, %arg1)
// WRONG-NEXT: return %0 : i1
// WRONG-NEXT: }
// WRONG-NEXT: }
