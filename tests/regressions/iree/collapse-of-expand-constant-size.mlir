// RUN: iree-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'tensor.expand_shape' op incorrect number of dynamic sizes, has 2, expected 3
// cause: mlir::ComposeCollapseOfExpandOp<mlir::tensor::CollapseShapeOp, mlir::tensor::ExpandShapeOp, mlir::tensor::CastOp, mlir::tensor::DimOp, mlir::RankedTensorType>
// bug: The MLIR inside IREE merges a collapse_shape into an expand_shape, and gives a constant size to a dimension that stays dynamic.
// source: no report found
// pipeline: builtin.module(canonicalize)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<?x?xi32>, %arg1: index) -> tensor<?x?x?xi32> {
  %0 = arith.constant 1 : index
  %1 = tensor.expand_shape %arg0 [[0, 1, 2], [3]] output_shape [%arg1, %0, 1, %arg1] : tensor<?x?xi32> into tensor<?x?x1x?xi32>
  %2 = tensor.collapse_shape %1 [[0], [1, 2], [3]] : tensor<?x?x1x?xi32> into tensor<?x?x?xi32>
  return %2 : tensor<?x?x?xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
