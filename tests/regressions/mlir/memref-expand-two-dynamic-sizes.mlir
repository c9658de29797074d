// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,expand-strided-metadata)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::IntegerAttr::getValue < mlir::dispatchIndexOpFoldResult < mlir::dispatchIndexOpFoldResults
// cause: ReshapeFolder<mlir::memref::ExpandShapeOp, &getExpandedSizes, &getExpandedStrides>
// bug: expand-strided-metadata crashes on an expand_shape with two dynamic sizes in one group.
// source: https://github.com/llvm/llvm-project/issues/186830
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(one-shot-bufferize,expand-strided-metadata)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<?x1x1xi32>, %arg1: index, %arg2: index) -> tensor<?x?x1x1xi32> {
  %0 = tensor.expand_shape %arg0 [[0, 1], [2], [3]] output_shape [%arg1, %arg2, 1, 1] : tensor<?x1x1xi32> into tensor<?x?x1x1xi32>
  return %0 : tensor<?x?x1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
