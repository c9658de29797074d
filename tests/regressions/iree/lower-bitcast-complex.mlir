// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::FloatType::getWidth < mlir::stablehlo::StablehloOpToStdScalarOp::mapOpWithArgTypes<mlir::stablehlo::BitcastConvertOp> < mlir::stablehlo::StablehloOpToStdScalarOp::mapOp
// cause: stablehlo.bitcast_convert nameless pattern
// bug: The lowering to linalg crashes on a bitcast_convert of complex numbers.
// source: https://github.com/openxla/stablehlo/issues/2854
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = stablehlo.bitcast_convert %arg0 : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  return %0 : tensor<1xcomplex<f32>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
