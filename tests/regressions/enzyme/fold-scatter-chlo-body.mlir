// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Unsupported op: %N = chlo.constant dense<N> : tensor<iN> in mlir::stablehlo::eval < mlir::stablehlo::scatterOp < mlir::enzyme::CheckedOpRewritePattern<...>::matchAndRewrite
// cause: mlir::stablehlo::eval
// bug: Constant folding of a scatter aborts where its body holds an op that StableHLO's interpreter lacks.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1xi32> {
  %0 = stablehlo.constant dense<0> : tensor<1xi32>
  %1 = stablehlo.constant dense<0> : tensor<1x1xi32>
  %2, %3 = "stablehlo.scatter"(%arg0, %0, %1, %arg1, %1) ({
  ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>, %arg5: tensor<i32>):
    %4 = chlo.constant dense<1> : tensor<i32>
    stablehlo.return %arg4, %4 : tensor<i32>, tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<1xi32>, tensor<1xi32>, tensor<1x1xi32>, tensor<1x1xi32>, tensor<1x1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
  return %3 : tensor<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
