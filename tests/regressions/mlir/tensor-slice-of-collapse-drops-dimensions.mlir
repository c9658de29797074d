// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape=true}))' %s | FileCheck %s
// symptom: invalid-ir expected 1 offset values, got 2
// cause: RewriteExtractSliceFromCollapseShapeUsingScfFor
// bug: The helper that slices through a collapse_shape takes a rank-reducing slice, which it is documented to refuse.
// source: no report found
// pipeline: builtin.module(func.func(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape=true}))
// target: mlir@22
// reproduces: mlir@19 mlir@22
func.func @main(%arg0: tensor<1x1xi32>, %arg1: index, %arg2: index) -> tensor<1xi32> {
  %0 = tensor.collapse_shape %arg0 [[0], [1]] : tensor<1x1xi32> into tensor<1x1xi32>
  %1 = tensor.extract_slice %0[0, %arg1] [1, 1] [%arg2, 2] : tensor<1x1xi32> to tensor<1xi32>
  return %1 : tensor<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
