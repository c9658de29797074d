// RUN: mlir-opt-22 --pass-pipeline='builtin.module(fold-memref-alias-ops)' %s | FileCheck %s
// symptom: invalid-ir 'vector.load' op destination memref has lower rank than the result vector
// cause: LoadOpOfExpandShapeOpFolder<mlir::vector::LoadOp>
// bug: Folding an expand_shape leaves the load of a 2-D vector from a memref of rank 1.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(fold-memref-alias-ops)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: memref<1xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> vector<1x1xf32> {
  %0 = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 1] : memref<1xf32> into memref<1x1xf32>
  %1 = memref.expand_shape %0 [[0, 1, 2], [3, 4]] output_shape [1, 1, 1, 1, 1] : memref<1x1xf32> into memref<1x1x1x1x1xf32>
  %2 = vector.load %1[%arg5, %arg4, %arg3, %arg2, %arg1] : memref<1x1x1x1x1xf32>, vector<1x1xf32>
  return %2 : vector<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
