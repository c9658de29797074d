// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s
// symptom: invalid-ir 'stablehlo.constant' op result #0 must be statically shaped tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized or per-axis integer quantized values, but got 'tensor<?xi1>'
// cause: mlir::iree_compiler::stablehlo::CompareOpCanon
// bug: IREE's canonicalizer folds a compare or subtract of a value with itself to a constant of dynamic shape.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<?xui16>) -> tensor<?xi1> {
  %0 = stablehlo.compare EQ, %arg0, %arg0, UNSIGNED : (tensor<?xui16>, tensor<?xui16>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}
