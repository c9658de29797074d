// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got -128
// cause: DivSimplify
// bug: The final counter of a while is taken to be its limit, even where the loop starts above the limit and never runs.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0> : tensor<i32>
// input: dense<-128> : tensor<i32>
func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = stablehlo.constant dense<1> : tensor<i32>
  %1 = stablehlo.while(%arg2 = %arg0) : tensor<i32> cond {
    %2 = stablehlo.compare LT, %arg2, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  } do {
    %3 = stablehlo.add %arg2, %0 : tensor<i32>
    stablehlo.return %3 : tensor<i32>
  }
  return %1 : tensor<i32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<i32>
// WRONG-NEXT: %0 = stablehlo.subtract %arg1, %arg0 : tensor<i32>
// WRONG-NEXT: %1 = stablehlo.add %arg0, %0 : tensor<i32>
// WRONG-NEXT: return %1 : tensor<i32>
// WRONG-NEXT: }
// WRONG-NEXT: }
