// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; import ast, re, enzyme_call; [exec(ast.unparse(f), globals()) for f in ast.parse(open(sys.path[-1] + "/primitives.py").read()).body if getattr(f, "name", 0) == "optimization_passes"]; sys.argv[1] = re.sub("enzyme-jax-optimization-passes(?:{(.*?)})?", lambda m: optimization_passes(inline=False, **dict(o.split("=") for o in (m[1] or "").split())), sys.argv[1]); m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-jax-optimization-passes %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0, got 0.0
// cause: GatherOfScatterSimplify
// bug: A gather of a scatter gives the update, although the scatter dropped it as out of range and the gather clamps.
// source: not searched
// pipeline: builtin.module(enzyme-jax-optimization-passes)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0.0> : tensor<1xf32>
// input: dense<1.0> : tensor<1x1x3xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1x1x3xf32>) -> tensor<1xf32> {
  %0 = stablehlo.constant dense<1> : tensor<1x3xi32>
  %1 = "stablehlo.scatter"(%arg1, %0, %arg0) ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    stablehlo.return %arg3 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0, 1, 2], scatter_dims_to_operand_dims = [0, 1, 2], index_vector_dim = 1>} : (tensor<1x1x3xf32>, tensor<1x3xi32>, tensor<1xf32>) -> tensor<1x1x3xf32>
  %2 = "stablehlo.gather"(%1, %0) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1, 2], start_index_map = [0, 1, 2], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 1>} : (tensor<1x1x3xf32>, tensor<1x3xi32>) -> tensor<1xf32>
  return %2 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xf32>
// WRONG-NEXT: return %arg0 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
