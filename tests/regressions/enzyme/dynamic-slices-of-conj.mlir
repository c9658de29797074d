// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Failed to infer result type(s): in mlir::detail::reportFatalInferReturnTypesError < mlir::stablehlo::DynamicSliceOp::build < mlir::stablehlo::DynamicSliceOp::create
// cause: DynamicSliceElementwise
// bug: The optimizer aborts on two dynamic slices of a chlo.conj, the second with a start that is out of range.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %0 = chlo.conj %arg0 : tensor<1xf32> -> tensor<1xf32>
  %1 = stablehlo.constant dense<0> : tensor<i32>
  %2 = stablehlo.dynamic_slice %0, %1, sizes = [1] : (tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
  %3 = stablehlo.constant dense<1> : tensor<i32>
  %4 = stablehlo.dynamic_slice %2, %3, sizes = [1] : (tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
  return %4 : tensor<1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
