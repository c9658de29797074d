// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected false, got poison
// cause: arith.trunci folder
// exotic: an integer of an unusual width
// bug: Two truncations become one that keeps the second one's nsw flag, and so gives poison.
// source: https://github.com/llvm/llvm-project/pull/216315
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<1073741824> : vector<1xi32>
func.func @main(%arg0: vector<1xi32>) -> vector<1xi1> {
  %0 = arith.trunci %arg0 : vector<1xi32> to vector<1xi2>
  %1 = arith.trunci %0 overflow<nsw> : vector<1xi2> to vector<1xi1>
  return %1 : vector<1xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xi32>) -> vector<1xi1> {
// WRONG-NEXT: %0 = arith.trunci %arg0 overflow<nsw> : vector<1xi32> to vector<1xi1>
// WRONG-NEXT: return %0 : vector<1xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
