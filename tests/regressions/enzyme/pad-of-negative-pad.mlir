// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 3: expected 0, got 1
// cause: PadPad
// bug: Two pads are merged by adding their amounts, which brings back elements that a negative pad had removed.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<1> : tensor<6xi32>
// input: dense<0> : tensor<i32>
func.func @main(%arg0: tensor<6xi32>, %arg1: tensor<i32>) -> tensor<4xi32> {
  %0 = stablehlo.pad %arg0, %arg1, low = [0], high = [-3], interior = [0] : (tensor<6xi32>, tensor<i32>) -> tensor<3xi32>
  %1 = stablehlo.pad %0, %arg1, low = [0], high = [1], interior = [0] : (tensor<3xi32>, tensor<i32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<6xi32>
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [0:4] : (tensor<6xi32>) -> tensor<4xi32>
// WRONG-NEXT: return %0 : tensor<4xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
