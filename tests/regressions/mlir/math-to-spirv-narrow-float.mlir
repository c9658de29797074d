// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-math-to-spirv)' %s | FileCheck %s
// symptom: invalid-ir 'spirv.GL.Sinh' op operand #0 must be 16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16, but got 'i32'
// cause: CheckedElementwiseOpPattern<mlir::math::SinhOp, mlir::spirv::GLSinhOp>
// exotic: a float of an unusual width
// bug: A function of an 8-bit float is lowered to a SPIR-V float op on integers.
// source: not searched
// pipeline: builtin.module(convert-math-to-spirv)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: vector<1xf8E3M4>) {
  %0 = math.sinh %arg0 : vector<1xf8E3M4>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
