// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-unrolling-patterns))' %s | FileCheck %s
// symptom: invalid-ir 'vector.insert_strided_slice' op expected sum(offsets, source vector shape) dimension 0 to be confined to [1, 4)
// cause: UnrollMultiReductionPattern
// bug: Unrolling a multi_reduction to a tile of lower rank applies the tile to the wrong dimensions.
// source: https://github.com/llvm/llvm-project/issues/216640
// pipeline: builtin.module(func.func(test-vector-unrolling-patterns))
// target: mlir@22
// reproduces: mlir@19 mlir@22
func.func @main(%arg0: vector<3xi32>, %arg1: vector<3x2x2xi32>) -> vector<3xi32> {
  %0 = vector.multi_reduction <or>, %arg1, %arg0 [1, 2] : vector<3x2x2xi32> to vector<3xi32>
  return %0 : vector<3xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
