// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 21, got 16
// cause: vector.extract folder
// exotic: a scalable vector
// bug: An extract is folded through a shape_cast as if vscale were 1.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<[[14, 23, 17, 13], [8, 21, 11, 3], [12, 16, 10, 7], [4, 22, 9, 20], [18, 26, 6, 15], [5, 25, 19, 24]]> : vector<6x4xi32>
// vscale: 2
func.func @main(%arg0: vector<[3]x[2]xi32>) -> i32 {
  %0 = vector.shape_cast %arg0 : vector<[3]x[2]xi32> to vector<[1]x[6]xi32>
  %1 = vector.extract %0[0, 5] : i32 from vector<[1]x[6]xi32>
  return %1 : i32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<[3]x[2]xi32>) -> i32 {
// WRONG-NEXT: %0 = vector.extract %arg0[2, 1] : i32 from vector<[3]x[2]xi32>
// WRONG-NEXT: return %0 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
