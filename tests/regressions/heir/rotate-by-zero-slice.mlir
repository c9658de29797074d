// RUN: heir-opt --pass-pipeline='builtin.module(tensor-ext-to-tensor)' %s | FileCheck %s
// symptom: invalid-ir offset 0 is out-of-bounds: 1 >= 1
// cause: mlir::heir::tensor_ext::ConvertRotateOp
// bug: A rotation by 0 is lowered to a slice that starts past the end.
// source: not searched
// pipeline: builtin.module(tensor-ext-to-tensor)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<1xi32>) {
  %0 = arith.constant 0 : i32
  %1 = "tensor_ext.rotate"(%arg0, %0) : (tensor<1xi32>, i32) -> tensor<1xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
