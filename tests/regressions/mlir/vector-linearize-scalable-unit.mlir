// RUN: mlir-opt-22 --pass-pipeline='builtin.module(test-vector-linearize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.broadcast' op dimension mismatch ([1] vs. [2])
// cause: LinearizeVectorBroadcast
// exotic: a scalable vector
// bug: Linearization takes a vector of one scalable element for a single element, and stretches it.
// source: no report found
// pipeline: builtin.module(test-vector-linearize)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: vector<[1]xi32>) {
  %0 = vector.broadcast %arg0 : vector<[1]xi32> to vector<2x[1]xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
