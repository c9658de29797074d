// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 2, got 1
// cause: ElideUnitDimsInMultiDimReduction
// exotic: a scalable vector
// bug: A multi_reduction over a scalable dimension of size [1] is dropped.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : vector<2x1x2xi32>
// vscale: 2
func.func @main(%arg0: vector<[1]x1x[1]xi32>) -> vector<[1]x1x[1]xi32> {
  %0 = arith.constant dense<1> : vector<[1]x[1]x1x[1]xi32>
  %1 = vector.multi_reduction <add>, %0, %arg0 [1] : vector<[1]x[1]x1x[1]xi32> to vector<[1]x1x[1]xi32>
  return %1 : vector<[1]x1x[1]xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<[1]x1x[1]xi32>) -> vector<[1]x1x[1]xi32> {
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<[1]x1x[1]xi32>
// WRONG-NEXT: %0 = arith.addi %arg0, %cst : vector<[1]x1x[1]xi32>
// WRONG-NEXT: return %0 : vector<[1]x1x[1]xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
