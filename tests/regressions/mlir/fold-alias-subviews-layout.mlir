// RUN: mlir-opt-22 --pass-pipeline='builtin.module(fold-memref-alias-ops)' %s | FileCheck %s
// symptom: invalid-ir expected result type to be 'memref<1x1xindex, strided<[4, 1], offset: 1>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<1x1xindex, strided<[4, 1], offset: ?>>'
// cause: SubViewOfSubViewFolder
// bug: Two subviews are merged into one whose type keeps a dynamic offset that has become static.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(fold-memref-alias-ops)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<1x2xindex, strided<[4, 1]>>) -> memref<1x1xindex, strided<[4, 1], offset: ?>> {
  %0 = memref.subview %arg0[0, 1] [1, 1] [1, 1] : memref<1x2xindex, strided<[4, 1]>> to memref<1x1xindex, strided<[4, 1], offset: 1>>
  %1 = arith.constant 0 : index
  %2 = memref.subview %0[0, %1] [1, 1] [1, 1] : memref<1x1xindex, strided<[4, 1], offset: 1>> to memref<1x1xindex, strided<[4, 1], offset: ?>>
  return %2 : memref<1x1xindex, strided<[4, 1], offset: ?>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
