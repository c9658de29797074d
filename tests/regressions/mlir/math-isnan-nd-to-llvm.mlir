// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.intr.is.fpclass' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got '!llvm.array<1 x vector<1xf32>>'
// cause: IsNaNOpLowering
// bug: The lowering of isnan passes an array of vectors to the intrinsic.
// source: no report found
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<1x1xf32>) {
  %0 = math.isnan %arg0 : vector<1x1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
