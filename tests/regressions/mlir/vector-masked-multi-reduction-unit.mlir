// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: ElideUnitDimsInMultiDimReduction
// bug: A masked multi_reduction over a dimension of size 1 gives the source, not the accumulator, where the mask is off.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : vector<1x1xi32>
// input: dense<false> : vector<1x1xi1>
// input: dense<1> : vector<1xi32>
func.func @main(%arg0: vector<1x1xi32>, %arg1: vector<1x1xi1>, %arg2: vector<1xi32>) -> vector<1xi32> {
  %0 = vector.mask %arg1 {
    %1 = vector.multi_reduction <xor>, %arg0, %arg2 [0] : vector<1x1xi32> to vector<1xi32>
    vector.yield %1 : vector<1xi32>
  } : vector<1x1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1x1xi32>, %arg1: vector<1x1xi1>, %arg2: vector<1xi32>) -> vector<1xi32> {
// WRONG-NEXT: %0 = vector.shape_cast %arg1 : vector<1x1xi1> to vector<1xi1>
// WRONG-NEXT: %1 = vector.shape_cast %arg0 : vector<1x1xi32> to vector<1xi32>
// WRONG-NEXT: %2 = arith.xori %arg2, %1 : vector<1xi32>
// WRONG-NEXT: %3 = arith.select %0, %2, %1 : vector<1xi1>, vector<1xi32>
// WRONG-NEXT: return %3 : vector<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
