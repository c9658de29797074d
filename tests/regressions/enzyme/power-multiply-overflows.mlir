// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: PowerMultiplyToPower
// bug: x * power(x, n) becomes power(x, n + 1) for integers, where n + 1 may wrap to 0.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0> : tensor<ui16>
// input: dense<65535> : tensor<ui16>
func.func @main(%arg0: tensor<ui16>, %arg1: tensor<ui16>) -> tensor<ui16> {
  %0 = stablehlo.power %arg0, %arg1 : tensor<ui16>
  %1 = stablehlo.multiply %arg0, %0 : tensor<ui16>
  return %1 : tensor<ui16>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<ui16>
// WRONG-NEXT: %c = stablehlo.constant dense<1> : tensor<ui16>
// WRONG-NEXT: %0 = stablehlo.add %arg1, %c : tensor<ui16>
// WRONG-NEXT: %1 = stablehlo.power %arg0, %0 : tensor<ui16>
// WRONG-NEXT: return %1 : tensor<ui16>
// WRONG-NEXT: }
// WRONG-NEXT: }
