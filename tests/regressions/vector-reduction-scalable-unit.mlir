// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: ElideSingleElementReduction
// exotic: a scalable vector
// bug: A reduction of a scalable vector of size [1] becomes its first element.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<[0, 1]> : vector<2xi32>
// vscale: 2
func.func @main(%arg0: vector<[1]xi32>) -> i32 {
  %0 = vector.reduction <or>, %arg0 : vector<[1]xi32> into i32
  return %0 : i32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<[1]xi32>) -> i32 {
// WRONG-NEXT: %0 = vector.extract %arg0[0] : i32 from vector<[1]xi32>
// WRONG-NEXT: return %0 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
