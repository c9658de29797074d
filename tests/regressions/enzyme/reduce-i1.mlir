// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: ReduceConstProp
// bug: A reduce of constant booleans is folded as if they were signed numbers, so that the maximum of true and false is false.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main() -> tensor<i1> {
  %0 = stablehlo.constant dense<true> : tensor<2xi1>
  %1 = stablehlo.constant dense<false> : tensor<i1>
  %2 = stablehlo.reduce(%0 init: %1) across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
   reducer(%arg0: tensor<i1>, %arg1: tensor<i1>) {
    %3 = stablehlo.maximum %arg1, %arg0 : tensor<i1>
    stablehlo.return %3 : tensor<i1>
  }
  return %2 : tensor<i1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<i1> {
// WRONG-NEXT: %c = stablehlo.constant dense<false> : tensor<i1>
// WRONG-NEXT: return %c : tensor<i1>
// WRONG-NEXT: }
// WRONG-NEXT: }
