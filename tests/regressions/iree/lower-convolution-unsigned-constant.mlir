// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::stablehlo::ConstantOp::build < mlir::stablehlo::ConstantOp::create < mlir::iree_compiler::stablehlo::ReshapeOpCanon::matchAndRewrite
// cause: mlir::iree_compiler::stablehlo::ReshapeOpCanon
// exotic: an integer of an unusual width
// bug: The lowering of a grouped convolution with a constant unsigned filter ends in a crash in the folding of a reshape.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x2x1xui4>) -> tensor<1x6x1xui4> {
  %0 = stablehlo.constant dense<1> : tensor<1x6x1xui4>
  %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, f, 0]x[i, o, 0]->[b, f, 0], window = {} {feature_group_count = 2 : i64, batch_group_count = 1 : i64} : (tensor<1x2x1xui4>, tensor<1x6x1xui4>) -> tensor<1x6x1xui4>
  return %1 : tensor<1x6x1xui4>
}

// It succeeds, and prints something:
// CHECK: {{.}}
