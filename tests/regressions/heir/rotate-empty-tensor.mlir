// RUN: heir-opt --pass-pipeline='builtin.module(tensor-ext-to-tensor)' %s | FileCheck %s
// symptom: crash SIGFPE in heir-opt+0x1361840 < heir-opt+0x333f5c0 < heir-opt+0x333d2a0
// cause: mlir::heir::tensor_ext::ConvertRotateOp
// exotic: a dimension of size 0
// bug: The amount of a rotation is reduced modulo a size of 0.
// source: not searched
// pipeline: builtin.module(tensor-ext-to-tensor)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<0xi32>) {
  %0 = arith.constant 1 : i32
  %1 = "tensor_ext.rotate"(%arg0, %0) : (tensor<0xi32>, i32) -> tensor<0xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
