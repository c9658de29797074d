// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read().replace("<activity ", ".activity<"), sys.argv[1])[1]; print(m)' enzyme,remove-unnecessary-enzyme-ops %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 2, got 1
// cause: GetSimplify
// bug: A checkpointed loop that never runs gives its bound in place of its initial counter.
// source: not searched
// pipeline: builtin.module(enzyme,remove-unnecessary-enzyme-ops)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) -> tensor<i64> {
  %0, %1, %2 = "enzyme.autodiff"(%arg0, %arg1, %arg0, %arg2, %arg3, %arg4) {fn = @callee, activity = [#enzyme.activity<enzyme_active>, #enzyme.activity<enzyme_const>], ret_activity = [#enzyme.activity<enzyme_constnoneed>, #enzyme.activity<enzyme_const>, #enzyme.activity<enzyme_activenoneed>, #enzyme.activity<enzyme_activenoneed>, #enzyme.activity<enzyme_activenoneed>, #enzyme.activity<enzyme_active>]} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<i64>, tensor<1xf32>, tensor<1xf32>)
  return %0 : tensor<i64>
}
func.func private @callee(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> (tensor<1xi1>, tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) {
  %0 = stablehlo.constant dense<false> : tensor<1xi1>
  %1 = stablehlo.constant dense<1> : tensor<i64>
  %2 = stablehlo.constant dense<2> : tensor<i64>
  %3, %4, %5, %6 = stablehlo.while(%arg2 = %2, %arg3 = %arg0, %arg4 = %arg0, %arg5 = %arg0) : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32> attributes {enzyme.enable_checkpointing = true} cond {
    %7 = stablehlo.compare LT, %arg2, %1 : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.return %7 : tensor<i1>
  } do {
    stablehlo.return %arg2, %arg5, %arg5, %arg5 : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
  }
  return %0, %3, %4, %5, %6, %4 : tensor<1xi1>, tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xf32>
// WRONG-NEXT: %0:3 = call @diffecallee(%arg0, %arg1, %arg0, %arg2, %arg3, %arg4) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<i64>, tensor<1xf32>, tensor<1xf32>)
// WRONG-NEXT: return %0#0 : tensor<i64>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee(%arg0: tensor<1xf32>
// WRONG-NEXT: %c = stablehlo.constant dense<false> : tensor<1xi1>
// WRONG-NEXT: %c_0 = stablehlo.constant dense<1> : tensor<i64>
// WRONG-NEXT: %c_1 = stablehlo.constant dense<2> : tensor<i64>
// WRONG-NEXT: %0:4 = stablehlo.while(%iterArg = %c_1, %iterArg_2 = %arg0, %iterArg_3 = %arg0, %iterArg_4 = %arg0) : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32> attributes {enzyme.enable_checkpointing = true}
// WRONG-NEXT: cond {
// WRONG-NEXT: %1 = stablehlo.compare LT, %iterArg, %c_0 : (tensor<i64>, tensor<i64>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %1 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: stablehlo.return %iterArg, %iterArg_4, %iterArg_4, %iterArg_4 : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: return %c, %0#0, %0#1, %0#2, %0#3, %0#1 : tensor<1xi1>, tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @diffecallee(%arg0: tensor<1xf32>
// WRONG-NEXT: %c = stablehlo.constant dense<0> : tensor<i64>
// WRONG-NEXT: %c_0 = stablehlo.constant dense<1> : tensor<i64>
// WRONG-NEXT: %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
// WRONG-NEXT: %0:4 = stablehlo.while(%iterArg = %c, %iterArg_1 = %arg0, %iterArg_2 = %arg0, %iterArg_3 = %arg0) : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32> attributes {enzymexla.checkpoint_segment}
// WRONG-NEXT: cond {
// WRONG-NEXT: %5 = stablehlo.compare LT, %iterArg, %c : (tensor<i64>, tensor<i64>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %5 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %5:4 = stablehlo.while(%iterArg_4 = %c, %iterArg_5 = %iterArg_1, %iterArg_6 = %iterArg_2, %iterArg_7 = %iterArg_3) : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32> attributes {enzymexla.checkpoint_segment}
// WRONG-NEXT: cond {
// WRONG-NEXT: %7 = stablehlo.compare LT, %iterArg_4, %c_0 : (tensor<i64>, tensor<i64>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %7 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %7 = stablehlo.add %iterArg_4, %c_0 : tensor<i64>
// WRONG-NEXT: stablehlo.return %7, %iterArg_7, %iterArg_7, %iterArg_7 : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: %6 = stablehlo.add %iterArg, %c_0 : tensor<i64>
// WRONG-NEXT: stablehlo.return %6, %5#1, %5#2, %5#3 : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: cf.br ^bb1
// WRONG-NEXT: ^bb1:  // pred: ^bb0
// WRONG-NEXT: %1 = arith.addf %arg2, %arg5 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: %2:5 = stablehlo.while(%iterArg = %c, %iterArg_1 = %1, %iterArg_2 = %arg3, %iterArg_3 = %arg4, %iterArg_4 = %cst) : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: cond {
// WRONG-NEXT: %5 = stablehlo.compare LT, %iterArg, %c : (tensor<i64>, tensor<i64>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %5 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %5:5 = stablehlo.while(%iterArg_5 = %c, %iterArg_6 = %iterArg_1, %iterArg_7 = %iterArg_2, %iterArg_8 = %iterArg_3, %iterArg_9 = %iterArg_4) : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: cond {
// WRONG-NEXT: %7 = stablehlo.compare LT, %iterArg_5, %c_0 : (tensor<i64>, tensor<i64>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %7 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %7 = arith.addf %iterArg_9, %iterArg_6 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: %8 = arith.addf %7, %iterArg_7 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: %9 = arith.addf %8, %iterArg_8 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: %10 = stablehlo.add %iterArg_5, %c_0 : tensor<i64>
// WRONG-NEXT: stablehlo.return %10, %cst, %cst, %9, %cst : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: %6 = stablehlo.add %iterArg, %c_0 : tensor<i64>
// WRONG-NEXT: stablehlo.return %6, %5#1, %5#2, %5#3, %5#4 : tensor<i64>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: %3 = arith.addf %2#1, %2#2 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: %4 = arith.addf %3, %2#3 fastmath<fast> : tensor<1xf32>
// WRONG-NEXT: return %c_0, %0#1, %4 : tensor<i64>, tensor<1xf32>, tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
