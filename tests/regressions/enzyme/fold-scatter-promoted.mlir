// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Expected same type for an SSA register and its evaluated value in mlir::stablehlo::Scope::add < mlir::stablehlo::eval < mlir::stablehlo::scatterOp
// cause: mlir::stablehlo::Scope::add
// exotic: a float of an unusual width
// bug: Constant folding of a scatter aborts where its body has a wider element type than its input.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<1x1xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<1x1xf8E5M2>
  %1 = stablehlo.constant dense<0> : tensor<2x2xi32>
  %2 = stablehlo.constant dense<1.0> : tensor<2xf8E5M2>
  %3 = "stablehlo.scatter"(%0, %1, %2) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    stablehlo.return %arg1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<1x1xf8E5M2>, tensor<2x2xi32>, tensor<2xf8E5M2>) -> tensor<1x1xf32>
  return %3 : tensor<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
