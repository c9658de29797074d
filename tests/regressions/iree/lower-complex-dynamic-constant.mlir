// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.constant' op result #0 must be statically shaped tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized or per-axis integer quantized values, but got 'tensor<?xf32>'
// cause: mlir::iree_compiler::stablehlo::GeneratedConvert6
// bug: The lowering of complex ops makes a constant of dynamic shape.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<?xcomplex<f32>>) -> tensor<?xcomplex<f32>> {
  %0 = stablehlo.cosine %arg0 : tensor<?xcomplex<f32>>
  return %0 : tensor<?xcomplex<f32>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
