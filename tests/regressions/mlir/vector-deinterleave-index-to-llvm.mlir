// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.shufflevector' op operand #1 must be LLVM dialect-compatible vector type, but got 'vector<2xindex>'
// cause: VectorDeinterleaveOpLowering
// bug: The lowering of deinterleave leaves the index type in an LLVM op.
// source: no report found
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<2xindex>) {
  %0, %1 = vector.deinterleave %arg0 : vector<2xindex> -> vector<1xindex>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
