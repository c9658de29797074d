// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got -4
// cause: vector.extract_strided_slice folder
// bug: An extract_strided_slice is folded to the source of an insert_strided_slice that covers only part of it.
// source: no report found
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<[[0, 1], [2, 3], [4, 5]]> : vector<3x2xindex>
func.func @main(%arg0: vector<3x2xindex>) -> vector<1x2xindex> {
  %0 = arith.constant dense<-4> : vector<3x1xindex>
  %1 = vector.insert_strided_slice %0, %arg0 {offsets = [0, 1], strides = [1, 1]} : vector<3x1xindex> into vector<3x2xindex>
  %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<3x2xindex> to vector<1x2xindex>
  return %2 : vector<1x2xindex>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<3x2xindex>) -> vector<1x2xindex> {
// WRONG-NEXT: %cst = arith.constant dense<-4> : vector<1x2xindex>
// WRONG-NEXT: return %cst : vector<1x2xindex>
// WRONG-NEXT: }
// WRONG-NEXT: }
