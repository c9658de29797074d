// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: ConcatViewCSE
// bug: Two dynamic_update_slice ops with the same start index are merged, although clamping moves updates of different sizes to different places.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0> : tensor<2xi32>
// input: dense<1> : tensor<1xi32>
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<2xi32> {
  %0 = stablehlo.constant dense<6> : tensor<i32>
  %1 = stablehlo.dynamic_update_slice %arg0, %arg0, %0 : (tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %2 = stablehlo.dynamic_update_slice %1, %arg1, %0 : (tensor<2xi32>, tensor<1xi32>, tensor<i32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<2xi32>
// WRONG-NEXT: %c = stablehlo.constant dense<6> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [1:2] : (tensor<2xi32>) -> tensor<1xi32>
// WRONG-NEXT: %1 = stablehlo.concatenate %arg1, %0, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
// WRONG-NEXT: %2 = stablehlo.dynamic_update_slice %arg0, %1, %c : (tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
// WRONG-NEXT: return %2 : tensor<2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
