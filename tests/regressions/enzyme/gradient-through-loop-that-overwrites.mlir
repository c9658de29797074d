// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read().replace("<activity ", ".activity<"), sys.argv[1])[1]; print(m)' enzyme,canonicalize,remove-unnecessary-enzyme-ops %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0.0 +- 6e-08, got 1.0 +- 2.4e-07
// cause: GetSimplify
// bug: A loop that replaces its carried value with a constant still passes a gradient to the initial one.
// source: not searched
// pipeline: builtin.module(enzyme,canonicalize,remove-unnecessary-enzyme-ops)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<f32>
// input: dense<1.0> : tensor<1xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<f32>, %arg3: tensor<1xf32>) -> tensor<1xf32> {
  %0, %1, %2, %3 = "enzyme.autodiff"(%arg0, %arg1, %arg2, %arg3) {fn = @callee, activity = [#enzyme.activity<enzyme_active>], ret_activity = [#enzyme.activity<enzyme_active>, #enzyme.activity<enzyme_active>, #enzyme.activity<enzyme_active>]} : (tensor<1xf32>, tensor<1xf32>, tensor<f32>, tensor<1xf32>) -> (tensor<1xf32>, tensor<f32>, tensor<1xf32>, tensor<1xf32>)
  return %3 : tensor<1xf32>
}
func.func private @callee(%arg0: tensor<1xf32>) -> (tensor<1xf32>, tensor<f32>, tensor<1xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<f32>
  %1 = stablehlo.constant dense<2.0> : tensor<f32>
  %2 = stablehlo.constant dense<0.0> : tensor<f32>
  %3, %4, %5 = stablehlo.while(%arg1 = %arg0, %arg2 = %2, %arg3 = %arg0) : tensor<1xf32>, tensor<f32>, tensor<1xf32> cond {
    %6 = stablehlo.compare LT, %arg2, %0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %6 : tensor<i1>
  } do {
    %7 = stablehlo.constant dense<1.0> : tensor<1xf32>
    %8 = stablehlo.add %arg2, %1 : tensor<f32>
    stablehlo.return %7, %8, %7 : tensor<1xf32>, tensor<f32>, tensor<1xf32>
  }
  return %3, %4, %5 : tensor<1xf32>, tensor<f32>, tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xf32>
// WRONG-NEXT: %0:4 = call @diffecallee(%arg0, %arg1, %arg2, %arg3) : (tensor<1xf32>, tensor<1xf32>, tensor<f32>, tensor<1xf32>) -> (tensor<1xf32>, tensor<f32>, tensor<1xf32>, tensor<1xf32>)
// WRONG-NEXT: return %0#3 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee(%arg0: tensor<1xf32>
// WRONG-NEXT: %cst = stablehlo.constant dense<1.000000e+00> : tensor<1xf32>
// WRONG-NEXT: %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
// WRONG-NEXT: %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
// WRONG-NEXT: %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
// WRONG-NEXT: %0:3 = stablehlo.while(%iterArg = %arg0, %iterArg_3 = %cst_2, %iterArg_4 = %arg0) : tensor<1xf32>, tensor<f32>, tensor<1xf32>
// WRONG-NEXT: cond {
// WRONG-NEXT: %1 = stablehlo.compare LT, %iterArg_3, %cst_0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %1 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %1 = stablehlo.add %iterArg_3, %cst_1 : tensor<f32>
// WRONG-NEXT: stablehlo.return %cst, %1, %cst : tensor<1xf32>, tensor<f32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: return %0#0, %0#1, %0#2 : tensor<1xf32>, tensor<f32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @diffecallee(%arg0: tensor<1xf32>
// WRONG-NEXT: %c = stablehlo.constant dense<1> : tensor<i64>
// WRONG-NEXT: %c_0 = stablehlo.constant dense<0> : tensor<i64>
// WRONG-NEXT: %cst = stablehlo.constant dense<1.000000e+00> : tensor<1xf32>
// WRONG-NEXT: %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
// WRONG-NEXT: %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
// WRONG-NEXT: %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
// WRONG-NEXT: %cst_4 = arith.constant dense<0.000000e+00> : tensor<1xf32>
// WRONG-NEXT: %0 = stablehlo.subtract %cst_3, %cst_1 : tensor<f32>
// WRONG-NEXT: %1 = stablehlo.divide %0, %cst_2 : tensor<f32>
// WRONG-NEXT: %2:3 = stablehlo.while(%iterArg = %arg0, %iterArg_5 = %cst_1, %iterArg_6 = %arg0) : tensor<1xf32>, tensor<f32>, tensor<1xf32>
// WRONG-NEXT: cond {
// WRONG-NEXT: %6 = stablehlo.compare LT, %iterArg_5, %cst_3 : (tensor<f32>, tensor<f32>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %6 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %6 = stablehlo.add %iterArg_5, %cst_2 : tensor<f32>
// WRONG-NEXT: stablehlo.return %cst, %6, %cst : tensor<1xf32>, tensor<f32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: %3 = stablehlo.convert %1 : (tensor<f32>) -> tensor<i64>
// WRONG-NEXT: %4:4 = stablehlo.while(%iterArg = %c_0, %iterArg_5 = %arg1, %iterArg_6 = %arg3, %iterArg_7 = %cst_4) : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: cond {
// WRONG-NEXT: %6 = stablehlo.compare LT, %iterArg, %3 : (tensor<i64>, tensor<i64>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %6 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %6 = stablehlo.add %iterArg, %c : tensor<i64>
// WRONG-NEXT: %7 = arith.addf %iterArg_7, %iterArg_5 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: %8 = arith.addf %7, %iterArg_6 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: stablehlo.return %6, %cst_4, %cst_4, %8 : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: %5 = arith.addf %4#1, %4#2 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: return %2#0, %2#1, %2#2, %5 : tensor<1xf32>, tensor<f32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
