// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-codegen-vectorize-tensor-pad))' %s | FileCheck %s
// symptom: invalid-ir 'vector.insert_strided_slice' op expected offsets dimension 1 to be confined to [0, 0)
// cause: mlir::iree_compiler::VectorizePadWithConditions
// exotic: a dimension of size 0
// bug: The vectorization of a pad with an empty dimension builds a vector with no elements.
// source: no report found
// pipeline: builtin.module(func.func(iree-codegen-vectorize-tensor-pad))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<2x0x3xindex>) -> tensor<4x0x4xindex> {
  %0 = tensor.pad %arg0 low[0, 0, 0] high[2, 0, 1] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index):
    %1 = arith.constant 1 : index
    tensor.yield %1 : index
  } : tensor<2x0x3xindex> to tensor<4x0x4xindex>
  return %0 : tensor<4x0x4xindex>
}

// It succeeds, and prints something:
// CHECK: {{.}}
