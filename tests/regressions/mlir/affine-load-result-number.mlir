// RUN: mlir-opt-22 --pass-pipeline='builtin.module()' %s | mlir-opt-22 | FileCheck %s
// symptom: round-trip expected ']' in affine map
// cause: affine.load printer
// bug: An affine.load whose index is one of several results is printed as text that does not parse.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module()
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<1x1xi32>, %arg1: index) {
  %0, %1 = affine.delinearize_index %arg1 into (1, 1) : index, index
  %2 = affine.load %arg0[%0, %1] : memref<1x1xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
