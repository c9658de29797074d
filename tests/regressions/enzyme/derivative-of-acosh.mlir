// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read().replace("<activity ", ".activity<"), sys.argv[1])[1]; print(m)' enzyme %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 3.53553385e-01 +- 4.5e-05, got 1.11803398e-01 +- 1.7e-07
// cause: DifferentiatePass::lowerEnzymeCalls
// bug: The derivative of `chlo.acosh` has the formula of `asinh`.
// source: not searched
// pipeline: builtin.module(enzyme)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<3.0> : tensor<f32>
// input: dense<1.0> : tensor<f32>
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
  %0, %1 = "enzyme.fwddiff"(%arg0, %arg1) {fn = @callee, activity = [#enzyme.activity<enzyme_dup>], ret_activity = [#enzyme.activity<enzyme_dup>]} : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return %1 : tensor<f32>
}
func.func private @callee(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = chlo.acosh %arg0 : tensor<f32> -> tensor<f32>
  return %0 : tensor<f32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<f32>
// WRONG-NEXT: %0:2 = call @fwddiffecallee(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
// WRONG-NEXT: return %0#1 : tensor<f32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee(%arg0: tensor<f32>
// WRONG-NEXT: %0 = chlo.acosh %arg0 : tensor<f32> -> tensor<f32>
// WRONG-NEXT: return %0 : tensor<f32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @fwddiffecallee(%arg0: tensor<f32>
// WRONG-NEXT: %0 = stablehlo.multiply %arg0, %arg0 : tensor<f32>
// WRONG-NEXT: %1 = chlo.constant dense<1.000000e+00> : tensor<f32>
// WRONG-NEXT: %2 = stablehlo.subtract %0, %1 : tensor<f32>
// WRONG-NEXT: %3 = stablehlo.sqrt %2 : tensor<f32>
// WRONG-NEXT: %4 = stablehlo.multiply %arg0, %arg0 : tensor<f32>
// WRONG-NEXT: %5 = chlo.constant dense<1.000000e+00> : tensor<f32>
// WRONG-NEXT: %6 = stablehlo.add %4, %5 : tensor<f32>
// WRONG-NEXT: %7 = stablehlo.sqrt %6 : tensor<f32>
// WRONG-NEXT: %8 = stablehlo.multiply %3, %7 : tensor<f32>
// WRONG-NEXT: %9 = stablehlo.divide %arg1, %8 : tensor<f32>
// WRONG-NEXT: %10 = chlo.acosh %arg0 : tensor<f32> -> tensor<f32>
// WRONG-NEXT: return %10, %9 : tensor<f32>, tensor<f32>
// WRONG-NEXT: }
// WRONG-NEXT: }
