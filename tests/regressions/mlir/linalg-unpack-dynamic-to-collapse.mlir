// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns=true}))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-shape result 0: expected a tensor<1xi32>, got a tensor<2xi32>
// cause: mlir::linalg::SimplifyUnPackToCollapseShape
// bug: An unpack with a dynamic size becomes a collapse_shape, which keeps the padding.
// source: not searched
// pipeline: builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns=true}))
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<1x2xi32>
// input: dense<0> : tensor<1xi32>
func.func @main(%arg0: tensor<?x2xi32>, %arg1: tensor<?xi32>) -> tensor<?xi32> {
  %0 = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?x2xi32> -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<?x2xi32>, %arg1: tensor<?xi32>) -> tensor<?xi32> {
// WRONG-NEXT{LITERAL}: %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x2xi32> into tensor<?xi32>
// WRONG-NEXT: return %collapsed : tensor<?xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
