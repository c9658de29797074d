// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-arith-to-apfloat)' %s | FileCheck %s
// symptom: invalid-ir 'arith.extui' op operand type 'i64' and result type 'i64' are cast incompatible
// cause: BinaryArithOpToAPFloatConversion<mlir::arith::MulFOp>
// bug: The lowering to APFloat calls extends a 64-bit value to 64 bits.
// source: not searched
// pipeline: builtin.module(convert-arith-to-apfloat)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: f64) {
  %0 = arith.mulf %arg0, %arg0 : f64
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
