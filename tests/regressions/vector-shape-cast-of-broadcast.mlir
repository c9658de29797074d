// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1: expected 1, got 0
// cause: ShapeCastBroadcastFolder
// bug: A shape_cast of a broadcast becomes one broadcast that repeats along other dimensions.
// source: https://github.com/llvm/llvm-project/pull/190230
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<[[1], [0], [-1]]> : vector<3x1xi64>
func.func @main(%arg0: vector<3x1xi64>) -> vector<1x3x3x1xi64> {
  %0 = vector.broadcast %arg0 : vector<3x1xi64> to vector<3x3xi64>
  %1 = vector.shape_cast %0 : vector<3x3xi64> to vector<1x3x3x1xi64>
  return %1 : vector<1x3x3x1xi64>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<3x1xi64>) -> vector<1x3x3x1xi64> {
// WRONG-NEXT: %0 = vector.broadcast %arg0 : vector<3x1xi64> to vector<1x3x3x1xi64>
// WRONG-NEXT: return %0 : vector<1x3x3x1xi64>
// WRONG-NEXT: }
// WRONG-NEXT: }
