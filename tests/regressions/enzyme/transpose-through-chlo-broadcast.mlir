// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Failed to infer result type(s): in mlir::detail::reportFatalInferReturnTypesError < mlir::stablehlo::TransposeOp::build < mlir::stablehlo::TransposeOp::create
// cause: ElementwiseAllTransposeOperandsSimplifyBase<mlir::hlo::OpTrait::BroadcastingElementwise>
// bug: The optimizer aborts when it moves a transpose through a broadcasting CHLO op whose operands differ in rank.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main(%arg0: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = stablehlo.transpose %arg0, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x1xi32>
  %1 = stablehlo.constant dense<0> : tensor<1xi32>
  %2 = chlo.broadcast_multiply %1, %0 : (tensor<1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
