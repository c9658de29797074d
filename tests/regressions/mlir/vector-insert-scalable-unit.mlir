// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2 at [1, 0, 0]: expected 0.0, got 1.0
// cause: InsertToBroadcast
// exotic: a scalable vector
// bug: An insert into a scalable dimension of size [1] becomes a broadcast.
// source: no report found
// newer-llvm: fails otherwise in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<1.0> : vector<1x2xf32>
// input: dense<0.0> : vector<2x1x2xf32>
// vscale: 2
func.func @main(%arg0: vector<1x[1]xf32>, %arg1: vector<[1]x1x[1]xf32>) -> vector<[1]x1x[1]xf32> {
  %0 = vector.insert %arg0, %arg1 [0] : vector<1x[1]xf32> into vector<[1]x1x[1]xf32>
  return %0 : vector<[1]x1x[1]xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1x[1]xf32>, %arg1: vector<[1]x1x[1]xf32>) -> vector<[1]x1x[1]xf32> {
// WRONG-NEXT: %0 = vector.broadcast %arg0 : vector<1x[1]xf32> to vector<[1]x1x[1]xf32>
// WRONG-NEXT: return %0 : vector<[1]x1x[1]xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
