// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir input_batching_dims[0] and scatter_indices_batching_dims[0] must have compatible sizes, but got 2 and 1.
// cause: SliceSimplify
// bug: A scatter with constant indices out of range loses part of the batching dimension of its indices, but not of its input.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<2x6xi32>) -> tensor<2x6xi32> {
  %0 = stablehlo.constant dense<[[-1, 2147483647], [-2147483648, 3]]> : tensor<2x2xi32>
  %1 = "stablehlo.scatter"(%arg1, %0, %arg0) ({
  ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>):
    stablehlo.return %arg3 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>} : (tensor<2x6xi32>, tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x6xi32>
  return %1 : tensor<2x6xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
