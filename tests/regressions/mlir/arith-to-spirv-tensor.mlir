// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-arith-to-spirv)' %s | FileCheck %s
// symptom: invalid-ir 'spirv.FOrdGreaterThan' op operand #0 must be 16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16, but got '!spirv.array<1 x f32>'
// cause: CmpFOpPattern
// bug: Arithmetic on tensors is lowered to SPIR-V ops on arrays, which they do not take.
// source: not searched
// pipeline: builtin.module(convert-arith-to-spirv)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>) {
  %0 = arith.cmpf ogt, %arg1, %arg0 : tensor<f32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
