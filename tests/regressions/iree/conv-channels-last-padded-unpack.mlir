// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-preprocessing-convert-conv-to-channels-last))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.collapse_shape' op expected dimension 1 of collapsed type to be static value of 2
// cause: mlir::iree_compiler::Preprocessing::GeneralizeOuterUnitDimsUnPackOp
// bug: The pass that moves channels last rewrites an unpack that drops padding as a plain reshape.
// source: no report found
// pipeline: builtin.module(func.func(iree-preprocessing-convert-conv-to-channels-last))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %0 = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<2x1x2xf32> -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
