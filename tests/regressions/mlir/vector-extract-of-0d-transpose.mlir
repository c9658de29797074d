// RUN: mlir-opt-22 --pass-pipeline='builtin.module(int-range-optimizations)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::AffineMap::getNumResults < mlir::applyPermutationMap<long> < mlir::vector::ExtractOp::fold
// cause: mlir::vector::ExtractOp::fold
// exotic: a vector of rank 0
// bug: The folder of extract crashes on a transpose of a 0-D vector.
// source: no report found
// pipeline: builtin.module(int-range-optimizations)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: vector<i32>) {
  %0 = vector.transpose %arg0, [] : vector<i32> to vector<i32>
  %1 = vector.extract %0[] : i32 from vector<i32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
