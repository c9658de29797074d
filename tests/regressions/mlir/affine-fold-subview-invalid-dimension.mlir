// RUN: mlir-opt-22 --pass-pipeline='builtin.module(affine-fold-memref-alias-ops)' %s | FileCheck %s
// symptom: invalid-ir 'affine.store' op operand cannot be used as a dimension id
// cause: AffineStoreOpOfSubViewOpFolder
// bug: Folding a subview into an affine store uses an offset that is no valid affine dimension.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(affine-fold-memref-alias-ops)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: memref<6x3xf32>, %arg1: index, %arg2: f32) {
  affine.for %arg3 = 0 to 1 step 2 {
    %0 = arith.remui %arg3, %arg1 : index
    %1 = memref.subview %arg0[%0, 1] [5, 1] [1, 1] : memref<6x3xf32> to memref<5x1xf32, strided<[3, 1], offset: ?>>
    affine.for %arg4 = 0 to 4 {
      affine.store %arg2, %1[%arg4, 0] : memref<5x1xf32, strided<[3, 1], offset: ?>>
      affine.yield
    }
    affine.yield
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
