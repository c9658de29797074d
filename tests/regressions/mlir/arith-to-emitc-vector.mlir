// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-arith-to-emitc)' %s | FileCheck %s
// symptom: invalid-ir 'emitc.mul' op operand #0 must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC, but got 'vector<1xf32>'
// cause: ArithOpConversion<mlir::arith::MulFOp, mlir::emitc::MulOp>
// bug: Arithmetic on vectors is lowered to EmitC ops that take none.
// source: not searched
// pipeline: builtin.module(convert-arith-to-emitc)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<1xf32>, %arg1: vector<1xf32>) {
  %0 = arith.mulf %arg0, %arg1 : vector<1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
