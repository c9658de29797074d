// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: DivideDivideSimplify
// exotic: an integer of an unusual width
// bug: Two integer divisions become one division by the product of the divisors, which may overflow.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<1> : tensor<ui2>
// input: dense<3> : tensor<ui2>
// input: dense<3> : tensor<ui2>
func.func @main(%arg0: tensor<ui2>, %arg1: tensor<ui2>, %arg2: tensor<ui2>) -> tensor<ui2> {
  %0 = stablehlo.divide %arg0, %arg2 : tensor<ui2>
  %1 = stablehlo.divide %0, %arg1 : tensor<ui2>
  return %1 : tensor<ui2>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<ui2>
// WRONG-NEXT: %0 = stablehlo.multiply %arg2, %arg1 : tensor<ui2>
// WRONG-NEXT: %1 = stablehlo.divide %arg0, %0 : tensor<ui2>
// WRONG-NEXT: return %1 : tensor<ui2>
// WRONG-NEXT: }
// WRONG-NEXT: }
