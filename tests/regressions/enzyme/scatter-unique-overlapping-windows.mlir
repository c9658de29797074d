// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in stablehlo.scatter: unique_indices is true, but they are not
// cause: ScatterIndicesAreUnique
// bug: A scatter is marked unique_indices because its start indices differ, although its windows overlap.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<0> : tensor<2xi32>
// input: dense<0> : tensor<2x2xi32>
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.constant dense<[0, 1]> : tensor<2xi32>
  %1 = "stablehlo.scatter"(%arg0, %0, %arg1) ({
  ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>):
    stablehlo.return %arg3 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<2xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<2xi32>
// WRONG-NEXT: %c = stablehlo.constant dense<[0, 1]> : tensor<2xi32>
// WRONG-NEXT: %0 = "stablehlo.scatter"(%arg0, %c, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true}> ({
// WRONG-NEXT: ^bb0(%arg2: tensor<i32>
// WRONG-NEXT: stablehlo.return %arg3 : tensor<i32>
// WRONG-NEXT: }) : (tensor<2xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<2xi32>
// WRONG-NEXT: return %0 : tensor<2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
