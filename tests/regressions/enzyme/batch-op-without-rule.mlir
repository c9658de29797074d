// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-batch %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.dynamic_pad' op operand #1 must be 0D tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized values, but got 'tensor<2xf32>'
// cause: mlir::enzyme::batchutils::batchCloneBlock
// bug: Batching copies an op that it has no rule for with only its types changed, and leaves invalid IR.
// source: https://github.com/EnzymeAD/Enzyme-JAX/issues/152
// pipeline: builtin.module(enzyme-batch)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2x3x3xf32>) {
  "enzyme.batch"(%arg0, %arg1) {fn = @callee, batch_shape = array<i64: 2>} : (tensor<2xf32>, tensor<2x3x3xf32>) -> ()
  return
}
func.func private @callee(%arg0: tensor<f32>, %arg1: tensor<3x3xf32>) {
  %0 = stablehlo.constant dense<[3, 2]> : tensor<2xi32>
  %1 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %2 = stablehlo.constant dense<[0, 2]> : tensor<2xi32>
  %3 = stablehlo.dynamic_pad %arg1, %arg0, %0, %1, %2 : (tensor<3x3xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<8x12xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
