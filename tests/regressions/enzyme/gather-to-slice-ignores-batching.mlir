// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected 1, got -3
// cause: BroadcastInDimOpCanon
// exotic: an integer of an unusual width
// bug: A gather with constant indices becomes a slice as if it had no batching dimensions.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<[[-3, 2, -2, -7], [1, -1, -9, 3]]> : tensor<2x4xi32>
func.func @main(%arg0: tensor<2x4xi32>) -> tensor<4x2xi32> {
  %0 = stablehlo.constant dense<1> : tensor<4x2xi2>
  %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], operand_batching_dims = [1], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1>} : (tensor<2x4xi32>, tensor<4x2xi2>) -> tensor<4x2xi32>
  return %1 : tensor<4x2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<2x4xi32>
// WRONG-NEXT: %0 = stablehlo.reshape %arg0 : (tensor<2x4xi32>) -> tensor<8xi32>
// WRONG-NEXT: %1 = stablehlo.slice %0 [0:4] : (tensor<8xi32>) -> tensor<4xi32>
// WRONG-NEXT: %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<4xi32>) -> tensor<4x2xi32>
// WRONG-NEXT: return %2 : tensor<4x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
