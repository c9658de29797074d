// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: ReduceConstProp
// bug: A dot_general of constant booleans is folded with a sum that wraps, where the specification's add is or.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main() -> tensor<2xi1> {
  %0 = stablehlo.constant dense<true> : tensor<2xi1>
  %1 = stablehlo.constant dense<true> : tensor<2x2xi1>
  %2 = stablehlo.dot_general %1, %0, contracting_dims = [0] x [0] : (tensor<2x2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<2xi1> {
// WRONG-NEXT: %c = stablehlo.constant dense<false> : tensor<2xi1>
// WRONG-NEXT: return %c : tensor<2xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
