// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir op requires the same element type for all operands and results
// cause: DynamicSliceDynamicSlice
// bug: Two dynamic slices are merged by adding start indices of different types.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<ui32>, %arg1: tensor<ui32>, %arg2: tensor<1x1x1x1xi32>, %arg3: tensor<ui32>, %arg4: tensor<ui32>, %arg5: tensor<i32>, %arg6: tensor<i32>, %arg7: tensor<i32>, %arg8: tensor<i32>) -> tensor<1x1x1x1xi32> {
  %0 = stablehlo.dynamic_slice %arg2, %arg8, %arg7, %arg6, %arg5, sizes = [1, 1, 1, 1] : (tensor<1x1x1x1xi32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x1x1xi32>
  %1 = stablehlo.dynamic_slice %0, %arg4, %arg0, %arg3, %arg1, sizes = [1, 1, 1, 1] : (tensor<1x1x1x1xi32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>) -> tensor<1x1x1x1xi32>
  return %1 : tensor<1x1x1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
