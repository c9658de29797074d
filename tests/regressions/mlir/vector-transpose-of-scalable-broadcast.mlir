// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.broadcast' op dimension mismatch ([1] vs. 1)
// cause: FoldTransposeBroadcast
// exotic: a scalable vector
// bug: A transpose is folded into a broadcast as if a scalable dimension [1] had size 1.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<[1]xi32>) -> vector<1x[1]x1xi32> {
  %0 = vector.broadcast %arg0 : vector<[1]xi32> to vector<1x1x[1]xi32>
  %1 = vector.transpose %0, [1, 2, 0] : vector<1x1x[1]xi32> to vector<1x[1]x1xi32>
  return %1 : vector<1x[1]x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
