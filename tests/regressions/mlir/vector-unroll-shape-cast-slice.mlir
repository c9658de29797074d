// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-unrolling-patterns))' %s | FileCheck %s
// symptom: invalid-ir 'vector.extract_strided_slice' op expected sum(offsets, sizes) dimension 1 to be confined to [1, 4)
// cause: UnrollShapeCastPattern
// bug: Unrolling a shape cast takes slices that run past the end of a source dimension.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-unrolling-patterns))
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: vector<4x3x4xi32>) -> vector<12x4xi32> {
  %0 = vector.shape_cast %arg0 : vector<4x3x4xi32> to vector<12x4xi32>
  return %0 : vector<12x4xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
