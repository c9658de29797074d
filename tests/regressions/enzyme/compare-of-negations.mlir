// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected false, got true
// cause: CompareNegateConstSimplify
// bug: A comparison of two negations becomes the swapped comparison of their operands, which is wrong for unsigned zero.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<1> : tensor<1xui32>
// input: dense<0> : tensor<1xui32>
func.func @main(%arg0: tensor<1xui32>, %arg1: tensor<1xui32>) -> tensor<1xi1> {
  %0 = stablehlo.negate %arg1 : tensor<1xui32>
  %1 = stablehlo.negate %arg0 : tensor<1xui32>
  %2 = stablehlo.compare GT, %0, %1 : (tensor<1xui32>, tensor<1xui32>) -> tensor<1xi1>
  return %2 : tensor<1xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xui32>
// WRONG-NEXT: %0 = stablehlo.compare GT, %arg0, %arg1 : (tensor<1xui32>, tensor<1xui32>) -> tensor<1xi1>
// WRONG-NEXT: return %0 : tensor<1xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
