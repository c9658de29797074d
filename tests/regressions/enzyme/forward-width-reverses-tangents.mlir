// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read().replace("<activity ", ".activity<"), sys.argv[1])[1]; print(m)' enzyme %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected -1.89999998e+00 +- 0.00023, got -2.29999995e+00
// cause: DifferentiatePass::lowerEnzymeCalls
// bug: With a width, the tangent of `reverse` is reversed along the new leading dimension.
// source: not searched
// pipeline: builtin.module(enzyme)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<0.0> : tensor<1xf32>
// input: dense<[[-1.89999998e+00], [2.70000005e+00], [-2.29999995e+00]]> : tensor<3x1xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<3x1xf32>) -> tensor<3x1xf32> {
  %0, %1 = "enzyme.fwddiff"(%arg0, %arg1) {fn = @callee, activity = [#enzyme.activity<enzyme_dup>], ret_activity = [#enzyme.activity<enzyme_dup>], width = 3 : i64} : (tensor<1xf32>, tensor<3x1xf32>) -> (tensor<1xf32>, tensor<3x1xf32>)
  return %1 : tensor<3x1xf32>
}
func.func private @callee(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %0 = stablehlo.reverse %arg0, dims = [0] : tensor<1xf32>
  return %0 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xf32>
// WRONG-NEXT: %0:2 = call @fwddiffe3callee(%arg0, %arg1) : (tensor<1xf32>, tensor<3x1xf32>) -> (tensor<1xf32>, tensor<3x1xf32>)
// WRONG-NEXT: return %0#1 : tensor<3x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee(%arg0: tensor<1xf32>
// WRONG-NEXT: %0 = stablehlo.reverse %arg0, dims = [0] : tensor<1xf32>
// WRONG-NEXT: return %0 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @fwddiffe3callee(%arg0: tensor<1xf32>
// WRONG-NEXT: %0 = stablehlo.reverse %arg1, dims = [0] : tensor<3x1xf32>
// WRONG-NEXT: %1 = stablehlo.reverse %arg0, dims = [0] : tensor<1xf32>
// WRONG-NEXT: return %1, %0 : tensor<1xf32>, tensor<3x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
