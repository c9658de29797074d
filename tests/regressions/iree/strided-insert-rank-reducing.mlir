// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-preprocessing-convert-strided-insert-slice-to-generic))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::iree_compiler::Preprocessing::ConvertStridedInsertSliceToGeneric::matchAndRewrite < mlir::PatternApplicator::matchAndRewrite < mlir::walkAndApplyPatterns
// cause: mlir::iree_compiler::Preprocessing::ConvertStridedInsertSliceToGeneric
// bug: The rewrite of a strided insert_slice as a generic op crashes on a source of lower rank.
// source: https://github.com/iree-org/iree/pull/24682
// pipeline: builtin.module(func.func(iree-preprocessing-convert-strided-insert-slice-to-generic))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<f32>) {
  %0 = arith.constant dense<0.0> : tensor<1xf32>
  %1 = tensor.insert_slice %arg0 into %0[0] [1] [3] : tensor<f32> into tensor<1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
