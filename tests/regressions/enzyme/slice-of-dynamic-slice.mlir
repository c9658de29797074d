// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1 at [1, 0, 0]: expected (1.25, -3.0), got (5.5, -9.00719925e+15)
// cause: SliceDynamicSlice
// bug: A slice of a dynamic slice adds its offset to the start index before that is clamped.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<(0.0, 0.0)> : tensor<complex<f32>>
// input: dense<-3> : tensor<i32>
// input: dense<0> : tensor<i32>
// input: dense<0> : tensor<i32>
// input: dense<[[[(5.5, -9.00719925e+15), (-0.75, -5.5), (1.25, -3.0)], [(1.5, 0.0), (0.0, -1.25), (3.25, 0xFFC00000)], [(-4.25, -0.5), (1.0, 9.00719925e+15), (1.5, 1.0)], [(3.25, 0x7F800000), (0.0, 0.0), (0x7F800000, 3.5)]]]> : tensor<1x4x3xcomplex<f32>>
func.func @main(%arg0: tensor<complex<f32>>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<1x4x3xcomplex<f32>>) -> tensor<4x1x1xcomplex<f32>> {
  %0 = stablehlo.dynamic_slice %arg4, %arg3, %arg2, %arg1, sizes = [1, 1, 3] : (tensor<1x4x3xcomplex<f32>>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x3xcomplex<f32>>
  %1 = stablehlo.pad %0, %arg0, low = [1, 0, 0], high = [2, 0, 0], interior = [0, 0, 0] : (tensor<1x1x3xcomplex<f32>>, tensor<complex<f32>>) -> tensor<4x1x3xcomplex<f32>>
  %2 = stablehlo.slice %1 [0:4, 0:1, 2:3] : (tensor<4x1x3xcomplex<f32>>) -> tensor<4x1x1xcomplex<f32>>
  return %2 : tensor<4x1x1xcomplex<f32>>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<complex<f32>>
// WRONG-NEXT: %c = stablehlo.constant dense<2> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.add %c, %arg1 : tensor<i32>
// WRONG-NEXT: %1 = stablehlo.dynamic_slice %arg4, %arg3, %arg2, %0, sizes = [1, 1, 1] : (tensor<1x4x3xcomplex<f32>>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x1xcomplex<f32>>
// WRONG-NEXT: %2 = stablehlo.pad %1, %arg0, low = [1, 0, 0], high = [2, 0, 0], interior = [0, 0, 0] : (tensor<1x1x1xcomplex<f32>>, tensor<complex<f32>>) -> tensor<4x1x1xcomplex<f32>>
// WRONG-NEXT: return %2 : tensor<4x1x1xcomplex<f32>>
// WRONG-NEXT: }
// WRONG-NEXT: }
