// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0.0, got 1.0
// cause: DynamicSliceSlice
// bug: A dynamic slice of a slice becomes one dynamic slice, whose start is no longer clamped to the inner slice.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<-2147483648> : tensor<i32>
// input: dense<[1.0, 0.0, -4.0, 0.0]> : tensor<4xf32>
func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32>) -> tensor<3xf32> {
  %0 = stablehlo.slice %arg1 [1:4] : (tensor<4xf32>) -> tensor<3xf32>
  %1 = stablehlo.dynamic_slice %0, %arg0, sizes = [3] : (tensor<3xf32>, tensor<i32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<i32>
// WRONG-NEXT: %c = stablehlo.constant dense<1> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.add %arg0, %c : tensor<i32>
// WRONG-NEXT: %1 = stablehlo.dynamic_slice %arg1, %0, sizes = [3] : (tensor<4xf32>, tensor<i32>) -> tensor<3xf32>
// WRONG-NEXT: return %1 : tensor<3xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
