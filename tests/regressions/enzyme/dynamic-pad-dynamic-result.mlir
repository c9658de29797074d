// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir operand #0 does not dominate this use
// cause: DynamicPadToPad
// bug: A dynamic_pad with constant amounts and a dynamic result is rewritten into IR that uses a value before it is defined.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<?xf32> {
  %0 = stablehlo.constant dense<0> : tensor<1xi32>
  %1 = stablehlo.constant dense<1> : tensor<1xi32>
  %2 = stablehlo.dynamic_pad %arg0, %arg1, %0, %0, %1 : (tensor<1xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
