// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-arith-const-to-tosa-const))' %s | FileCheck %s
// symptom: invalid-ir 'tosa.const' op result #0 must be tosa-conformant tensor of number values, but got 'tensor<0xf32>'
// cause: ArithConstantToTosaConst
// exotic: a dimension of size 0
// bug: A constant with no elements becomes a tosa.const, which forbids that.
// source: not searched
// pipeline: builtin.module(func.func(tosa-arith-const-to-tosa-const))
// target: mlir@22
// reproduces: mlir@22
func.func @main() -> tensor<0xf32> {
  %0 = arith.constant dense<1.0> : tensor<0xf32>
  return %0 : tensor<0xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
