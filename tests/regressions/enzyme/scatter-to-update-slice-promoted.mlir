// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.concatenate' op requires the same element type for all operands and results
// cause: DynamicUpdateToConcat
// bug: A scatter whose body has a wider element type becomes an update that mixes the two types.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1x1xi8>, %arg1: tensor<2xi8>, %arg2: tensor<i32>) -> tensor<2xi32> {
  %0 = stablehlo.constant dense<1> : tensor<1x1xi32>
  %1 = "stablehlo.scatter"(%arg1, %0, %arg0) ({
  ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>):
    stablehlo.return %arg2 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<2xi8>, tensor<1x1xi32>, tensor<1x1xi8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
