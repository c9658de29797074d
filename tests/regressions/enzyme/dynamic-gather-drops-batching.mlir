// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0, 0]: expected 9.0, got 14.0
// cause: GatherConstProp
// bug: A dynamic_gather with constant slice sizes becomes a gather without its batching dimensions.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<2x3x1x1xf32> {
  %0 = stablehlo.constant dense<[[[3.0, 4.0, 5.0], [6.0, 7.0, 8.0]], [[9.0, 10.0, 11.0], [12.0, 13.0, 14.0]]]> : tensor<2x2x3xf32>
  %1 = stablehlo.constant dense<1> : tensor<2x3x1xi32>
  %2 = stablehlo.constant dense<1> : tensor<3xi32>
  %3 = "stablehlo.dynamic_gather"(%0, %1, %2) {dimension_numbers = #stablehlo.gather<offset_dims = [3], operand_batching_dims = [1, 2], start_indices_batching_dims = [0, 1], start_index_map = [0], index_vector_dim = 3>} : (tensor<2x2x3xf32>, tensor<2x3x1xi32>, tensor<3xi32>) -> tensor<2x3x1x1xf32>
  return %3 : tensor<2x3x1x1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<2x3x1x1xf32> {
// WRONG-NEXT: %cst = stablehlo.constant dense<1.400000e+01> : tensor<2x3x1x1xf32>
// WRONG-NEXT: return %cst : tensor<2x3x1x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
