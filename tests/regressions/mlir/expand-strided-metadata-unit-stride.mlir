// RUN: mlir-opt-22 --pass-pipeline='builtin.module(expand-strided-metadata)' %s | FileCheck %s
// symptom: invalid-ir expected result type with stride = 2 instead of 1 in dim = 0
// cause: SubviewFolder
// bug: Expanding a rank-reducing subview takes the stride of the wrong unit dimension.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(expand-strided-metadata)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<2x1xi32>) -> memref<1xi32, strided<[1], offset: 1>> {
  %0 = memref.subview %arg0[1, 0] [1, 1] [1, 2] : memref<2x1xi32> to memref<1xi32, strided<[1], offset: 1>>
  return %0 : memref<1xi32, strided<[1], offset: 1>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
