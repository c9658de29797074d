// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Failed to infer result type(s): in mlir::detail::reportFatalInferReturnTypesError < mlir::stablehlo::SliceOp::build < mlir::stablehlo::SliceOp::create
// cause: appendSlicePieces
// bug: The optimizer aborts on a dynamic_update_slice whose constant start is far out of range, which the specification clamps.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xcomplex<f32>>, %arg1: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = stablehlo.constant dense<9223372036854775807> : tensor<i64>
  %1 = stablehlo.dynamic_update_slice %arg0, %arg1, %0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>, tensor<i64>) -> tensor<1xcomplex<f32>>
  return %1 : tensor<1xcomplex<f32>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
