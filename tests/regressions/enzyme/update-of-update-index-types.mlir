// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Failed to infer result type(s): in mlir::detail::reportFatalInferReturnTypesError < mlir::stablehlo::DynamicUpdateSliceOp::build < mlir::stablehlo::DynamicUpdateSliceOp::create
// cause: DUSDUSSimplifyHelper
// bug: The optimizer aborts when it merges two dynamic_update_slice ops whose indices have different types.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<i32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = stablehlo.constant dense<0> : tensor<i64>
  %1 = stablehlo.dynamic_update_slice %arg2, %arg2, %0, %0 : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<i64>, tensor<i64>) -> tensor<1x1xf32>
  %2 = stablehlo.constant dense<0> : tensor<i32>
  %3 = stablehlo.dynamic_update_slice %1, %arg0, %arg1, %2 : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<i32>, tensor<i32>) -> tensor<1x1xf32>
  return %3 : tensor<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
