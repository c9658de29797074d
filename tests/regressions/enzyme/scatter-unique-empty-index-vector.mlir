// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash SIGFPE in ScatterIndicesAreUnique::matchAndRewriteImpl < mlir::PatternApplicator::matchAndRewrite < GreedyPatternRewriteDriver::processWorklist
// cause: ScatterIndicesAreUnique
// exotic: a dimension of size 0
// bug: The check for unique scatter indices divides by zero where the index vector is empty.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main(%arg0: tensor<f32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x0xi32>, %arg3: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.scatter"(%arg3, %arg2, %arg1) ({
  ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
    stablehlo.return %arg0 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], index_vector_dim = 1>} : (tensor<1xf32>, tensor<1x0xi32>, tensor<1x1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
