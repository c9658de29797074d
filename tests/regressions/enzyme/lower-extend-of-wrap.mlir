// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' 'enzyme-hlo-opt{passses=1049088}' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 6, got 10
// cause: WidenWrap
// bug: Lowering an extend of a wrap takes its left border from the wrong elements.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt{passses=1049088})
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<[10, 7, 8, 5, 6, 10, 7, 8, 5, 6, 9, 8, 5, 6, 9]> : tensor<15xi32>
func.func @main(%arg0: tensor<15xi32>) -> tensor<66xi32> {
  %0 = "enzymexla.wrap"(%arg0) {lhs = 11 : i64, rhs = 11 : i64, dimension = 0 : i64} : (tensor<15xi32>) -> tensor<37xi32>
  %1 = "enzymexla.extend"(%0) {lhs = 4 : i64, rhs = 25 : i64, dimension = 0 : i64} : (tensor<37xi32>) -> tensor<66xi32>
  return %1 : tensor<66xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<15xi32>
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [0:11] : (tensor<15xi32>) -> tensor<11xi32>
// WRONG-NEXT: %1 = stablehlo.slice %arg0 [1:15] : (tensor<15xi32>) -> tensor<14xi32>
// WRONG-NEXT: %2 = stablehlo.concatenate %arg0, %arg0, %0, %1, %0, dim = 0 : (tensor<15xi32>, tensor<15xi32>, tensor<11xi32>, tensor<14xi32>, tensor<11xi32>) -> tensor<66xi32>
// WRONG-NEXT: return %2 : tensor<66xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
