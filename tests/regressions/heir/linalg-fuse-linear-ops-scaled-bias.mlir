// RUN: heir-opt --pass-pipeline='builtin.module(linalg-fuse-linear-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected 0.0, got 1.0
// cause: mlir::heir::FuseScaleIntoLinearOp
// bug: A factor is moved into a product's weights, and the destination that holds the bias is not scaled.
// source: not searched
// pipeline: builtin.module(linalg-fuse-linear-ops)
// reproduces: heir@2026.11.1
// input: dense<0.0> : tensor<1x1xf32>
// input: dense<0.0> : tensor<1x1xf32>
// input: dense<0.0> : tensor<1x1xf32>
// input: dense<1.0> : tensor<1x1xf32>
func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>, %arg3: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = arith.constant dense<0.0> : tensor<1x1xf32>
  %1 = linalg.matmul ins(%arg0, %arg1 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1xf32>) -> tensor<1x1xf32>
  %2 = arith.addf %1, %arg3 : tensor<1x1xf32>
  %3 = arith.mulf %2, %0 : tensor<1x1xf32>
  return %3 : tensor<1x1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>, %arg3: tensor<1x1xf32>) -> tensor<1x1xf32> {
// WRONG-NEXT: %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
// WRONG-NEXT: %0 = arith.addf %arg2, %arg3 : tensor<1x1xf32>
// WRONG-NEXT: %1 = arith.mulf %arg1, %cst : tensor<1x1xf32>
// WRONG-NEXT: %2 = linalg.matmul ins(%arg0, %1 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%0 : tensor<1x1xf32>) -> tensor<1x1xf32>
// WRONG-NEXT: return %2 : tensor<1x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
