// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.intr.vector.reduce.fmin' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'vector<1xi8>'
// cause: VectorReductionOpConversion
// exotic: a float of an unusual width
// bug: Floats of 8 bits become integers, and are then given to LLVM's float ops.
// source: no report found
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<1xf8E5M2>) {
  %0 = vector.reduction <minnumf>, %arg0 : vector<1xf8E5M2> into f8E5M2
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
