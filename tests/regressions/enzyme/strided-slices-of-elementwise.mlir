// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 3 at [0, 1, 0]: expected 4.69999981e+00, got -7.5
// cause: SliceElementwise
// bug: Two strided slices of one elementwise op are merged into a slice that is too short.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<[[[-7.5, 1.5, -11.5], [9.89999962e+00, 5.5, -7.90000010e+00], [4.69999981e+00, 2.29999995e+00, -1.11000004e+01]], [[4.30000019e+00, 1.06999998e+01, 3.90000010e+00], [6.30000019e+00, 3.09999990e+00, 5.90000010e+00], [3.5, 2.70000005e+00, 7.09999990e+00]], [[9.5, -1.18999996e+01, 5.09999990e+00], [-8.30000019e+00, -1.03000002e+01, 8.69999981e+00], [1.89999998e+00, 6.69999981e+00, -9.10000038e+00]]]> : tensor<3x3x3xf32>
func.func @main(%arg0: tensor<3x3x3xf32>) -> tensor<3x2x3xf32> {
  %0 = stablehlo.convert %arg0 : tensor<3x3x3xf32>
  %1 = stablehlo.slice %0 [0:3, 0:3:2, 1:2:3] : (tensor<3x3x3xf32>) -> tensor<3x2x1xf32>
  %2 = stablehlo.slice %0 [0:3, 0:3:2, 0:1:3] : (tensor<3x3x3xf32>) -> tensor<3x2x1xf32>
  %3 = stablehlo.concatenate %1, %2, dim = 1 : (tensor<3x2x1xf32>, tensor<3x2x1xf32>) -> tensor<3x4x1xf32>
  %4 = stablehlo.slice %3 [0:3, 2:4, 0:1] : (tensor<3x4x1xf32>) -> tensor<3x2x1xf32>
  %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1, 2] : (tensor<3x2x1xf32>) -> tensor<3x2x3xf32>
  return %5 : tensor<3x2x3xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<3x3x3xf32>
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [0:3, 0:2:2, 0:1:3] : (tensor<3x3x3xf32>) -> tensor<3x1x1xf32>
// WRONG-NEXT: %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<3x1x1xf32>) -> tensor<3x2x3xf32>
// WRONG-NEXT: return %1 : tensor<3x2x3xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
