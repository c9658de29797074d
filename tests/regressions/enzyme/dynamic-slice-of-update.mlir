// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0.0, got 1.0
// cause: DUSDSSimplifyWithNoUpdateOverlapHelper
// bug: A dynamic slice skips a dynamic_update_slice that it overlaps, because their start indices are compared before clamping.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0.0> : tensor<1xf32>
// input: dense<1.0> : tensor<1xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = stablehlo.dynamic_update_slice %arg1, %arg0, %0 : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
  %2 = stablehlo.constant dense<1> : tensor<i32>
  %3 = stablehlo.dynamic_slice %1, %2, sizes = [1] : (tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
  return %3 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xf32>
// WRONG-NEXT: %c = stablehlo.constant dense<1> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.dynamic_slice %arg1, %c, sizes = [1] : (tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
// WRONG-NEXT: return %0 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
