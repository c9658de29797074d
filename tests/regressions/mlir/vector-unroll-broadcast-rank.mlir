// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-unrolling-patterns))' %s | FileCheck %s
// symptom: invalid-ir 'vector.broadcast' op source rank higher than destination rank
// cause: UnrollBroadcastPattern
// bug: Unrolling a broadcast to a tile of lower rank slices and broadcasts with the wrong ranks.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-unrolling-patterns))
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: vector<1x2x1xi32>) -> vector<2x2x2xi32> {
  %0 = vector.broadcast %arg0 : vector<1x2x1xi32> to vector<2x2x2xi32>
  return %0 : vector<2x2x2xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
