// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.async_start' op region must contain exactly one operation and a return
// cause: ZeroExtentTensorCanon
// exotic: a dimension of size 0
// bug: An op on an empty tensor is replaced inside async_start, whose region must hold exactly that one op.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<6x0xf16>) {
  %0 = "stablehlo.async_start"(%arg0) ({
  ^bb0(%arg1: tensor<6x0xf16>):
    %1 = "stablehlo.collective_permute"(%arg1) {source_target_pairs = dense<[[1, 3], [2, 2], [3, 0]]> : tensor<3x2xi64>} : (tensor<6x0xf16>) -> tensor<6x0xf16>
    stablehlo.return %1 : tensor<6x0xf16>
  }) : (tensor<6x0xf16>) -> !stablehlo.future<tensor<6x0xf16>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
