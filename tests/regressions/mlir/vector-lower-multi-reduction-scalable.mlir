// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(lower-vector-multi-reduction))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 2.53223218e+03 +- 0.0005, got 7.09375000e+00
// cause: TwoDimMultiReductionToElementWise
// exotic: a scalable vector
// bug: A reduction along a scalable dimension is unrolled as if vscale were 1.
// source: not searched
// pipeline: builtin.module(func.func(lower-vector-multi-reduction))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<7.09375000e+00> : vector<4x4xf32>
// input: dense<1.0> : vector<4xf32>
// vscale: 4
func.func @main(%arg0: vector<[1]x[1]xf32>, %arg1: vector<[1]xf32>) -> vector<[1]xf32> {
  %0 = vector.multi_reduction <mul>, %arg0, %arg1 [1] : vector<[1]x[1]xf32> to vector<[1]xf32>
  return %0 : vector<[1]xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<[1]x[1]xf32>, %arg1: vector<[1]xf32>) -> vector<[1]xf32> {
// WRONG-NEXT: %0 = vector.transpose %arg0, [1, 0] : vector<[1]x[1]xf32> to vector<[1]x[1]xf32>
// WRONG-NEXT: %1 = vector.extract %0[0] : vector<[1]xf32> from vector<[1]x[1]xf32>
// WRONG-NEXT: %2 = arith.mulf %1, %arg1 : vector<[1]xf32>
// WRONG-NEXT: return %2 : vector<[1]xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
