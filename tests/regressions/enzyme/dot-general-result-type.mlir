// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.broadcast_in_dim' op requires compatible element types for all operands and results
// cause: RecognizeFromConstant
// bug: A rewrite of dot_general assumes that the result has the element type of the operands.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2xi32>) -> tensor<2x1x2x2xi8> {
  %0 = stablehlo.constant dense<1> : tensor<1x1xi32>
  %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [0] x [1] : (tensor<1xi32>, tensor<1x1xi32>) -> tensor<1xi32>
  %2 = stablehlo.dot_general %1, %arg1, contracting_dims = [] x [] : (tensor<1xi32>, tensor<2x2xi32>) -> tensor<1x2x2xi32>
  %3 = stablehlo.dot_general %arg2, %2, contracting_dims = [] x [] : (tensor<2xi32>, tensor<1x2x2xi32>) -> tensor<2x1x2x2xi8>
  return %3 : tensor<2x1x2x2xi8>
}

// It succeeds, and prints something:
// CHECK: {{.}}
