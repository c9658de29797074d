// RUN: timeout 10 heir-opt --pass-pipeline='builtin.module(linalg-fuse-linear-ops)' %s | FileCheck %s
// symptom: hang still running after 3 s of processor time
// cause: mlir::heir::FuseAddIntoLinearOp
// bug: Fusing a sum into the product that both its operands come from never ends.
// source: not searched
// pipeline: builtin.module(linalg-fuse-linear-ops)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = linalg.matmul ins(%arg1, %arg0 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1xf32>) -> tensor<1x1xf32>
  %1 = arith.addf %0, %0 : tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
