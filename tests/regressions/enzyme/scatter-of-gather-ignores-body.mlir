// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: ScatterOfGatherIdentity
// bug: A scatter of what was gathered is dropped, although its body returns a constant.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<0> : tensor<1xi32>
// input: dense<0> : tensor<1xi32>
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "stablehlo.gather"(%arg0, %arg1) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>} : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %1 = "stablehlo.scatter"(%arg0, %arg1, %0) ({
  ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>):
    %2 = stablehlo.constant dense<1> : tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xi32>
// WRONG-NEXT: return %arg0 : tensor<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
