// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-preprocessing-lower-complex))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.empty' op created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used
// cause: mlir::iree_compiler::stablehlo::ZeroExtentTensorCanon
// exotic: a dimension of size 0
// bug: The lowering of complex ops builds tensor ops without loading that dialect, and so fails, aborts or never ends.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-preprocessing-lower-complex))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main() -> tensor<0xf32> {
  %0 = stablehlo.constant dense<> : tensor<0xf32>
  return %0 : tensor<0xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
