// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' auto-batching %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0, got 0.0
// cause: WhileIsCopySimplify
// bug: A loop that updates a tensor at a counter past its end loses the update, which the specification clamps into range.
// source: no report found
// pipeline: builtin.module(auto-batching)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<1.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %0 = stablehlo.constant dense<10> : tensor<i32>
  %1 = stablehlo.constant dense<2> : tensor<i32>
  %2, %3 = stablehlo.while(%arg2 = %1, %arg3 = %arg1) : tensor<i32>, tensor<1xf32> cond {
    %4 = stablehlo.compare LT, %arg2, %0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %4 : tensor<i1>
  } do {
    %5 = stablehlo.add %arg2, %1 : tensor<i32>
    %6 = stablehlo.dynamic_update_slice %arg3, %arg0, %arg2 : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
    stablehlo.return %5, %6 : tensor<i32>, tensor<1xf32>
  }
  return %3 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xf32>
// WRONG-NEXT: %c = stablehlo.constant dense<0> : tensor<4x1xi32>
// WRONG-NEXT: %c_0 = stablehlo.constant dense<1> : tensor<4x1xi32>
// WRONG-NEXT: %c_1 = stablehlo.constant dense<2> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.reshape %arg0 : (tensor<1xf32>) -> tensor<f32>
// WRONG-NEXT: %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<4xf32>
// WRONG-NEXT: %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<4x1xi32>
// WRONG-NEXT: %3 = stablehlo.iota dim = 0 : tensor<4x1xi32>
// WRONG-NEXT: %4 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<4x1xi32>
// WRONG-NEXT: %5 = stablehlo.multiply %3, %4 : tensor<4x1xi32>
// WRONG-NEXT: %6 = stablehlo.add %5, %2 : tensor<4x1xi32>
// WRONG-NEXT: %7 = stablehlo.multiply %6, %c_0 : tensor<4x1xi32>
// WRONG-NEXT: %8 = stablehlo.add %7, %c : tensor<4x1xi32>
// WRONG-NEXT: %9 = stablehlo.concatenate %8, dim = 1 : (tensor<4x1xi32>) -> tensor<4x1xi32>
// WRONG-NEXT: %10 = "stablehlo.scatter"(%arg1, %9, %1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true}> ({
// WRONG-NEXT: ^bb0(%arg2: tensor<f32>
// WRONG-NEXT: stablehlo.return %arg3 : tensor<f32>
// WRONG-NEXT: }) : (tensor<1xf32>, tensor<4x1xi32>, tensor<4xf32>) -> tensor<1xf32>
// WRONG-NEXT: return %10 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
