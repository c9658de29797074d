// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir expects window to have positive window dilation factor for 0-th window dimension, but got 0.
// cause: SelfElementwiseToConvolutionLike<mlir::stablehlo::AddOp>
// bug: The sum of a tensor and its rotation by 0 becomes a window with a dilation of 0.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "enzymexla.rotate"(%arg0) {amount = 0 : i32, dimension = 0 : i32} : (tensor<1xi32>) -> tensor<1xi32>
  %1 = stablehlo.add %0, %arg0 : tensor<1xi32>
  return %1 : tensor<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
