// RUN: mlir-opt-22 --pass-pipeline='builtin.module(buffer-deallocation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir 'affine.for' op operand count (5) does not match with the total size (3) specified in attribute 'operandSegmentSizes'
// cause: DeallocOpConversion
// bug: Deallocation adds iter_args to an affine.for without updating its operand segments.
// source: not searched
// pipeline: builtin.module(buffer-deallocation-pipeline)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<1xf32>, %arg1: index, %arg2: index) -> index {
  %0, %1, %2 = affine.for %arg3 = 0 to 3 iter_args(%arg4 = %arg0, %arg5 = %arg0, %arg6 = %arg1) -> (memref<1xf32>, memref<1xf32>, index) {
    affine.yield %arg5, %arg5, %arg2 : memref<1xf32>, memref<1xf32>, index
  }
  return %2 : index
}

// It succeeds, and prints something:
// CHECK: {{.}}
