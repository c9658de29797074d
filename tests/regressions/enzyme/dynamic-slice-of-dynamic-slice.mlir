// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0, got 2.0
// cause: DynamicSliceDynamicSlice
// bug: Two dynamic slices are merged by adding their start indices, without the clamping that each applies.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<1> : tensor<i32>
// input: dense<0> : tensor<i32>
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<1xf32> {
  %0 = stablehlo.dynamic_slice %arg0, %arg2, sizes = [1] : (tensor<2xf32>, tensor<i32>) -> tensor<1xf32>
  %1 = stablehlo.dynamic_slice %0, %arg1, sizes = [1] : (tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<2xf32>
// WRONG-NEXT: %0 = stablehlo.add %arg1, %arg2 : tensor<i32>
// WRONG-NEXT: %1 = stablehlo.dynamic_slice %arg0, %0, sizes = [1] : (tensor<2xf32>, tensor<i32>) -> tensor<1xf32>
// WRONG-NEXT: return %1 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
