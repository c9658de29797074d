// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected 0, got 1
// cause: ElideUnitDimsInMultiDimReduction
// bug: A multi_reduction over no dimensions gives its source at rank 1, but is combined with its accumulator at higher ranks.
// source: https://github.com/llvm/llvm-project/issues/129415
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : vector<1x1xi32>
// input: dense<1> : vector<1x1xi32>
func.func @main(%arg0: vector<1x1xi32>, %arg1: vector<1x1xi32>) -> vector<1x1xi32> {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [] : vector<1x1xi32> to vector<1x1xi32>
  return %0 : vector<1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1x1xi32>, %arg1: vector<1x1xi32>) -> vector<1x1xi32> {
// WRONG-NEXT: %0 = arith.addi %arg1, %arg0 : vector<1x1xi32>
// WRONG-NEXT: return %0 : vector<1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
