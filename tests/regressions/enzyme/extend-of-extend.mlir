// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' 'enzyme-hlo-opt{passses=1049088}' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 6: expected 1.0, got 3.0
// cause: WidenExtend
// bug: Merging extends takes a border from the wrong elements.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt{passses=1049088})
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
func.func @main(%arg0: tensor<3xf32>) -> tensor<18xf32> {
  %0 = "enzymexla.extend"(%arg0) {lhs = 2 : i64, rhs = 0 : i64, dimension = 0 : i64} : (tensor<3xf32>) -> tensor<5xf32>
  %1 = "enzymexla.extend"(%0) {lhs = 1 : i64, rhs = 3 : i64, dimension = 0 : i64} : (tensor<5xf32>) -> tensor<9xf32>
  %2 = "enzymexla.extend"(%1) {lhs = 7 : i64, rhs = 2 : i64, dimension = 0 : i64} : (tensor<9xf32>) -> tensor<18xf32>
  return %2 : tensor<18xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<3xf32>
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
// WRONG-NEXT: %1 = stablehlo.slice %arg0 [0:1] : (tensor<3xf32>) -> tensor<1xf32>
// WRONG-NEXT: %2 = stablehlo.slice %arg0 [2:3] : (tensor<3xf32>) -> tensor<1xf32>
// WRONG-NEXT: %3 = stablehlo.slice %arg0 [1:3] : (tensor<3xf32>) -> tensor<2xf32>
// WRONG-NEXT: %4 = stablehlo.concatenate %1, %0, %arg0, %2, %1, %0, %arg0, %arg0, %3, dim = 0 : (tensor<1xf32>, tensor<2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>) -> tensor<18xf32>
// WRONG-NEXT: return %4 : tensor<18xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
