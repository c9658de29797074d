// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-super-vectorize{virtual-vector-size=2}))' %s | FileCheck %s
// symptom: invalid-ir 'vector.transfer_write' op should not have broadcast dimensions
// bug: A store that does not depend on the vectorized loop becomes a write with a broadcast dimension.
// source: https://github.com/llvm/llvm-project/issues/131135
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-super-vectorize{virtual-vector-size=2}))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1x1x1x1xi1>, %arg1: tensor<1x1x1x1xi1>) {
  %0 = arith.constant dense<false> : tensor<1x1x1x1xi1>
  %1 = linalg.conv_2d_nchw_fchw ins(%0, %arg0 : tensor<1x1x1x1xi1>, tensor<1x1x1x1xi1>) outs(%arg1 : tensor<1x1x1x1xi1>) -> tensor<1x1x1x1xi1>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
