// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-break-down-reduction-patterns))' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('vector<i32>') doesn't match function result type ('i32') in function @main
// cause: BreakDownVectorReduction
// exotic: a vector of rank 0
// bug: Breaking down a reduction of a 0-D vector gives the vector, not its element.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-break-down-reduction-patterns))
// target: mlir@22
// reproduces: mlir@22
func.func @main() -> i32 {
  %0 = arith.constant dense<1> : vector<i32>
  %1 = vector.reduction <minui>, %0 : vector<i32> into i32
  return %1 : i32
}

// It succeeds, and prints something:
// CHECK: {{.}}
