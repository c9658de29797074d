// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir inferred shape '[2, 2]' is incompatible with return type of operation 'tensor<1x2xf32>'
// cause: SliceDotGeneral
// bug: A strided slice is moved above a dot_general whose new result size is rounded down.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<2xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [] x [] : (tensor<3xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.slice %0 [0:3:2, 0:2] : (tensor<3x2xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
