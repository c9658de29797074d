// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: invalid-ir stablehlo.scatter C6: operand 2 (%arg2): expected ui32 elements, got tensor<1x1x1x1xi32>
// cause: ScatterOfScatterSimplify
// bug: Two overwriting scatters are merged although the first changes the element type, so that the input and the updates differ in type.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1x1x1x1xui32>, %arg1: tensor<1x1x1xui32>, %arg2: tensor<1x1x1x1xi32>, %arg3: tensor<1x1xi32>) -> tensor<1x1x1xi32> {
  %0 = "stablehlo.scatter"(%arg1, %arg3, %arg0) ({
  ^bb0(%arg4: tensor<i32>, %arg5: tensor<i32>):
    stablehlo.return %arg5 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2, 3], scatter_dims_to_operand_dims = [2], index_vector_dim = 1>} : (tensor<1x1x1xui32>, tensor<1x1xi32>, tensor<1x1x1x1xui32>) -> tensor<1x1x1xi32>
  %1 = "stablehlo.scatter"(%0, %arg3, %arg2) ({
  ^bb0(%arg6: tensor<i32>, %arg7: tensor<i32>):
    stablehlo.return %arg7 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2, 3], scatter_dims_to_operand_dims = [2], index_vector_dim = 1>} : (tensor<1x1x1xi32>, tensor<1x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1xi32>
  return %1 : tensor<1x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1x1x1x1xui32>
// WRONG-NEXT: %0 = "stablehlo.scatter"(%arg1, %arg3, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2, 3], scatter_dims_to_operand_dims = [2], index_vector_dim = 1>, unique_indices = true}> ({
// WRONG-NEXT: ^bb0(%arg4: tensor<i32>
// WRONG-NEXT: stablehlo.return %arg5 : tensor<i32>
// WRONG-NEXT: }) : (tensor<1x1x1xui32>, tensor<1x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1xi32>
// WRONG-NEXT: return %0 : tensor<1x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
