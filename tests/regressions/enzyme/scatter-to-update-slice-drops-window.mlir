// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2: expected 1, got 0
// cause: DynamicUpdateToConcat
// bug: A scatter with a constant index and splat updates becomes an update of one element, although its window has two.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0> : tensor<3xi32>
func.func @main(%arg0: tensor<3xi32>) -> tensor<3xi32> {
  %0 = stablehlo.constant dense<1> : tensor<1x1xi32>
  %1 = stablehlo.constant dense<1> : tensor<1x2xi32>
  %2 = "stablehlo.scatter"(%arg0, %0, %1) ({
  ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
    stablehlo.return %arg2 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3xi32>, tensor<1x1xi32>, tensor<1x2xi32>) -> tensor<3xi32>
  return %2 : tensor<3xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<3xi32>
// WRONG-NEXT: %c = stablehlo.constant dense<1> : tensor<1xi32>
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [0:1] : (tensor<3xi32>) -> tensor<1xi32>
// WRONG-NEXT: %1 = stablehlo.slice %arg0 [2:3] : (tensor<3xi32>) -> tensor<1xi32>
// WRONG-NEXT: %2 = stablehlo.concatenate %0, %c, %1, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
// WRONG-NEXT: return %2 : tensor<3xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
