// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.insertvalue' op Type mismatch: cannot insert '!llvm.array<1 x vector<1xi32>>' into '!llvm.array<1 x array<1 x vector<[1]xi32>>>'
// cause: VectorInsertOpConversion
// exotic: a scalable vector
// bug: The lowering of a broadcast from size 1 to a scalable size [1] inserts a fixed vector.
// source: no report found
// pipeline: builtin.module(convert-vector-to-llvm)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<1x1xi32>) -> vector<1x1x[1]xi32> {
  %0 = vector.broadcast %arg0 : vector<1x1xi32> to vector<1x1x[1]xi32>
  return %0 : vector<1x1x[1]xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
