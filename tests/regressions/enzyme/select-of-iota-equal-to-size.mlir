// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Failed to infer result type(s): in mlir::detail::reportFatalInferReturnTypesError < mlir::stablehlo::SliceOp::build < mlir::stablehlo::SliceOp::create
// cause: SelectCompIotaConstSimplify::rewriteAsSlices
// bug: The optimizer aborts on a select whose condition compares an iota for equality with its own size, and so builds a slice past the end.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
  %0 = stablehlo.iota dim = 0 : tensor<3xi32>
  %1 = stablehlo.constant dense<3> : tensor<3xi32>
  %2 = stablehlo.compare NE, %0, %1 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %3 = stablehlo.select %2, %arg0, %arg1 : tensor<3xi1>, tensor<3xi32>
  return %3 : tensor<3xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
