// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.extractvalue' op position out of bounds: -1
// cause: VectorShuffleOpConversion
// bug: The lowering of a shuffle of rank 2 extracts at the poison index -1.
// source: no report found
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<1x1xf32>) {
  %0 = vector.shuffle %arg0, %arg0 [-1, 1] : vector<1x1xf32>, vector<1x1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
