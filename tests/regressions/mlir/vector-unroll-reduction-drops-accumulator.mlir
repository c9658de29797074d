// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-unrolling-patterns))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: UnrollReductionPattern
// bug: Unrolling a reduction drops its accumulator.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-unrolling-patterns))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@22
// input: 1 : i32
// input: dense<0> : vector<4xi32>
func.func @main(%arg0: i32, %arg1: vector<4xi32>) -> i32 {
  %0 = vector.reduction <add>, %arg1, %arg0 : vector<4xi32> into i32
  return %0 : i32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: i32, %arg1: vector<4xi32>) -> i32 {
// WRONG-NEXT: %0 = vector.extract_strided_slice %arg1 {offsets = [0], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
// WRONG-NEXT: %1 = vector.reduction <add>, %0 : vector<2xi32> into i32
// WRONG-NEXT: %2 = vector.extract_strided_slice %arg1 {offsets = [2], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
// WRONG-NEXT: %3 = vector.reduction <add>, %2 : vector<2xi32> into i32
// WRONG-NEXT: %4 = arith.addi %1, %3 : i32
// WRONG-NEXT: return %4 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
