// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.shape_cast' op has different number of scalable dims at source (3) and result (0)
// cause: FromElementsToShapeCast
// exotic: a scalable vector
// bug: from_elements of extracts from a scalable vector becomes an invalid shape_cast.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<[2]x[2]x[2]xi32>) -> vector<4x1x2xi32> {
  %0 = vector.extract %arg0[0, 0, 0] : i32 from vector<[2]x[2]x[2]xi32>
  %1 = vector.extract %arg0[0, 0, 1] : i32 from vector<[2]x[2]x[2]xi32>
  %2 = vector.extract %arg0[0, 1, 0] : i32 from vector<[2]x[2]x[2]xi32>
  %3 = vector.extract %arg0[0, 1, 1] : i32 from vector<[2]x[2]x[2]xi32>
  %4 = vector.extract %arg0[1, 0, 0] : i32 from vector<[2]x[2]x[2]xi32>
  %5 = vector.extract %arg0[1, 0, 1] : i32 from vector<[2]x[2]x[2]xi32>
  %6 = vector.extract %arg0[1, 1, 0] : i32 from vector<[2]x[2]x[2]xi32>
  %7 = vector.extract %arg0[1, 1, 1] : i32 from vector<[2]x[2]x[2]xi32>
  %8 = vector.from_elements %0, %1, %2, %3, %4, %5, %6, %7 : vector<4x1x2xi32>
  return %8 : vector<4x1x2xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
