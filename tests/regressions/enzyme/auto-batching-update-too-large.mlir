// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' auto-batching %s | FileCheck %s
// symptom: crash LLVM ERROR: Failed to infer result type(s): in mlir::detail::reportFatalInferReturnTypesError < mlir::stablehlo::DynamicUpdateSliceOp::build < mlir::stablehlo::DynamicUpdateSliceOp::create
// cause: mlir::enzyme::WhileLoopInfo::hoistOperationFromLoop
// bug: Merging the updates of a loop aborts where the loop has more rounds than the tensor has rows.
// source: no report found
// pipeline: builtin.module(auto-batching)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<i32>) -> tensor<1x1xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1, %2 = stablehlo.while(%arg3 = %0, %arg4 = %arg0) : tensor<i32>, tensor<1x1xi32> cond {
    %3 = stablehlo.constant dense<3> : tensor<i32>
    %4 = stablehlo.compare LT, %arg3, %3 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %4 : tensor<i1>
  } do {
    %5 = stablehlo.constant dense<1> : tensor<i32>
    %6 = stablehlo.add %arg3, %5 : tensor<i32>
    %7 = stablehlo.dynamic_update_slice %arg4, %arg1, %arg2, %arg3 : (tensor<1x1xi32>, tensor<1x1xi32>, tensor<i32>, tensor<i32>) -> tensor<1x1xi32>
    stablehlo.return %6, %7 : tensor<i32>, tensor<1x1xi32>
  }
  return %2 : tensor<1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
