// RUN: iree-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.shape_cast' op has different number of scalable dims at source (2) and result (1)
// cause: ExtractToShapeCast
// exotic: a scalable vector
// bug: The MLIR inside IREE turns a vector.extract from a scalable unit dimension into a shape_cast.
// source: no report found
// pipeline: builtin.module(canonicalize)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: vector<[1]x1x[1]xi32>) -> vector<1x[1]xi32> {
  %0 = vector.extract %arg0[0] : vector<1x[1]xi32> from vector<[1]x1x[1]xi32>
  return %0 : vector<1x[1]xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
