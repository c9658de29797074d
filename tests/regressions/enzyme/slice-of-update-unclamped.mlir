// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' 'enzyme-hlo-opt{passses=1049088}' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected 5.75, got 2.0
// cause: SliceOfDynamicUpdate
// bug: A slice of a dynamic_update_slice reads the update at its constant start before clamping.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt{passses=1049088})
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<[[-1.0, 1.0, 5.25, 2.0, 5.75, -1.0, 0.0, -4.25, 3.5]]> : tensor<1x9xf32>
// input: dense<0.0> : tensor<1x9xf32>
func.func @main(%arg0: tensor<1x9xf32>, %arg1: tensor<1x9xf32>) -> tensor<1x22xf32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = stablehlo.constant dense<1> : tensor<i32>
  %2 = stablehlo.dynamic_update_slice %arg1, %arg0, %0, %1 : (tensor<1x9xf32>, tensor<1x9xf32>, tensor<i32>, tensor<i32>) -> tensor<1x9xf32>
  %3 = "enzymexla.wrap"(%2) {lhs = 5 : i64, rhs = 8 : i64, dimension = 1 : i64} : (tensor<1x9xf32>) -> tensor<1x22xf32>
  return %3 : tensor<1x22xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1x9xf32>
// WRONG-NEXT: %c = stablehlo.constant dense<0> : tensor<i32>
// WRONG-NEXT: %c_0 = stablehlo.constant dense<1> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.dynamic_update_slice %arg1, %arg0, %c, %c_0 : (tensor<1x9xf32>, tensor<1x9xf32>, tensor<i32>, tensor<i32>) -> tensor<1x9xf32>
// WRONG-NEXT: %1 = stablehlo.slice %arg0 [0:1, 3:8] : (tensor<1x9xf32>) -> tensor<1x5xf32>
// WRONG-NEXT: %2 = stablehlo.slice %0 [0:1, 0:8] : (tensor<1x9xf32>) -> tensor<1x8xf32>
// WRONG-NEXT: %3 = stablehlo.concatenate %1, %0, %2, dim = 1 : (tensor<1x5xf32>, tensor<1x9xf32>, tensor<1x8xf32>) -> tensor<1x22xf32>
// WRONG-NEXT: return %3 : tensor<1x22xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
