// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0, 0]: expected -2147483648, got 12
// cause: GatherConstProp
// exotic: an integer of an unusual width
// bug: Constant folding of a gather reads an unsigned index with its top bit set as negative.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<2x1x1x1xi32> {
  %0 = stablehlo.constant dense<[[[12]], [[-2147483648]]]> : tensor<2x1x1xi32>
  %1 = stablehlo.constant dense<2> : tensor<2xui2>
  %2 = "stablehlo.gather"(%0, %1) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 2, 3], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 1>} : (tensor<2x1x1xi32>, tensor<2xui2>) -> tensor<2x1x1x1xi32>
  return %2 : tensor<2x1x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<2x1x1x1xi32> {
// WRONG-NEXT: %c = stablehlo.constant dense<12> : tensor<2x1x1x1xi32>
// WRONG-NEXT: return %c : tensor<2x1x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
