// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-canonicalize))' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.reshape' op result #0 must be statically shaped or single bounded dimension tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized or per-axis integer quantized values, but got 'tensor<?xi32>'
// cause: mlir::iree_compiler::stablehlo::ReorderElementwiseAndShapeOp
// bug: IREE's rewrites give a reshape or a broadcast_in_dim, whose results must be static, the dynamic type of the op that they replace.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-canonicalize))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %0 = stablehlo.reshape %arg0 : (tensor<1xi32>) -> tensor<1xi32>
  %1 = stablehlo.abs %0 : (tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
