// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read().replace("<activity ", ".activity<"), sys.argv[1])[1]; print(m)' enzyme,remove-unnecessary-enzyme-ops %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0 +- 0.00012, got 0.0
// cause: GetSimplify
// bug: `torch_index_select` has no derivative rule, and silently gets a gradient of zero.
// source: not searched
// pipeline: builtin.module(enzyme,remove-unnecessary-enzyme-ops)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<f32>
// input: dense<1.0> : tensor<1xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<f32>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
  %0, %1 = "enzyme.autodiff"(%arg0, %arg1, %arg2) {fn = @callee, activity = [#enzyme.activity<enzyme_active>], ret_activity = [#enzyme.activity<enzyme_active>, #enzyme.activity<enzyme_activenoneed>]} : (tensor<1xf32>, tensor<f32>, tensor<1xf32>) -> (tensor<f32>, tensor<1xf32>)
  return %1 : tensor<1xf32>
}
func.func private @callee(%arg0: tensor<1xf32>) -> (tensor<f32>, tensor<1xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<f32>
  %1 = stablehlo.constant dense<0> : tensor<1xi32>
  %2 = "stablehlo.torch_index_select"(%arg0, %1) {dim = 0 : i64, batch_dims = 0 : i64} : (tensor<1xf32>, tensor<1xi32>) -> tensor<1xf32>
  return %0, %2 : tensor<f32>, tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xf32>
// WRONG-NEXT: %0:2 = call @diffecallee(%arg0, %arg1, %arg2) : (tensor<1xf32>, tensor<f32>, tensor<1xf32>) -> (tensor<f32>, tensor<1xf32>)
// WRONG-NEXT: return %0#1 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee(%arg0: tensor<1xf32>
// WRONG-NEXT: %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
// WRONG-NEXT: %c = stablehlo.constant dense<0> : tensor<1xi32>
// WRONG-NEXT: %0 = "stablehlo.torch_index_select"(%arg0, %c) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<1xf32>, tensor<1xi32>) -> tensor<1xf32>
// WRONG-NEXT: return %cst, %0 : tensor<f32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @diffecallee(%arg0: tensor<1xf32>
// WRONG-NEXT: %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
// WRONG-NEXT: %cst_0 = arith.constant dense<0.000000e+00> : tensor<1xf32>
// WRONG-NEXT: cf.br ^bb1
// WRONG-NEXT: ^bb1:  // pred: ^bb0
// WRONG-NEXT: return %cst, %cst_0 : tensor<f32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
