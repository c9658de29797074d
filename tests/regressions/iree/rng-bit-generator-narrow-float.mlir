// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s
// symptom: invalid-ir rank of smaller element type (3) should be 1 more than rank of larger element type (3), but 3 != 3 + 1.
// cause: mlir::iree_compiler::stablehlo::RngBitcastFloat
// exotic: a float of an unusual width
// bug: An rng_bit_generator of floats is rewritten to make i32 and bitcast it, whatever the width of the floats.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<2xui64>) -> tensor<6x6x1xf8E4M3> {
  %0, %1 = stablehlo.rng_bit_generator %arg0, algorithm = DEFAULT : (tensor<2xui64>) -> (tensor<2xui64>, tensor<6x6x1xf8E4M3>)
  return %1 : tensor<6x6x1xf8E4M3>
}
