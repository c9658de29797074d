// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: DynamicSliceToStatic
// bug: A dynamic slice with the greatest i64 as its constant start reads the first element, where clamping gives the last.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0> : tensor<2xi64>
// input: dense<1> : tensor<i64>
func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<i64>) -> tensor<1xi64> {
  %0 = stablehlo.pad %arg0, %arg1, low = [1], high = [0], interior = [0] : (tensor<2xi64>, tensor<i64>) -> tensor<3xi64>
  %1 = stablehlo.constant dense<9223372036854775807> : tensor<i64>
  %2 = stablehlo.dynamic_slice %0, %1, sizes = [1] : (tensor<3xi64>, tensor<i64>) -> tensor<1xi64>
  return %2 : tensor<1xi64>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<2xi64>
// WRONG-NEXT: %0 = stablehlo.reshape %arg1 : (tensor<i64>) -> tensor<1xi64>
// WRONG-NEXT: return %0 : tensor<1xi64>
// WRONG-NEXT: }
// WRONG-NEXT: }
