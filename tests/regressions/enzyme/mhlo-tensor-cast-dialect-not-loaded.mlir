// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' stablehlo-legalize-to-hlo,canonicalize %s | FileCheck %s
// symptom: invalid-ir 'tensor.cast' op created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used
// cause: mlir::mhlo::DynamicBroadcastInDimOpNotActuallyDynamic
// bug: MHLO's canonicalizer creates a tensor.cast without loading the tensor dialect.
// source: no report found
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %0 = stablehlo.constant dense<1> : tensor<1xi32>
  %1 = stablehlo.dynamic_broadcast_in_dim %arg0, %0, dims = [0] : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
