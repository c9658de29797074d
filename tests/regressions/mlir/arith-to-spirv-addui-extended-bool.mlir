// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-tensor-to-spirv)' %s | FileCheck %s
// symptom: invalid-ir 'spirv.IAddCarry' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got 'i1'
// cause: AddUIExtendedOpPattern
// bug: addui_extended on i1 becomes an IAddCarry, which takes no booleans.
// source: not searched
// pipeline: builtin.module(convert-tensor-to-spirv)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: i1, %arg1: i1) {
  %0, %1 = arith.addui_extended %arg0, %arg1 : i1, i1
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
