// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-unrolling-patterns))' %s | FileCheck %s
// symptom: invalid-ir 'vector.mask' op expects only one operation to mask
// cause: UnrollReductionPattern
// bug: A reduction is unrolled inside vector.mask.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-unrolling-patterns))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@22
func.func @main(%arg0: vector<4xi32>, %arg1: i32, %arg2: vector<4xi1>) -> i32 {
  %0 = vector.mask %arg2 {
    %1 = vector.reduction <xor>, %arg0, %arg1 : vector<4xi32> into i32
    vector.yield %1 : i32
  } : vector<4xi1> -> i32
  return %0 : i32
}

// It succeeds, and prints something:
// CHECK: {{.}}
