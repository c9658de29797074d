// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-math-to-spirv)' %s | FileCheck %s
// symptom: invalid-ir 'spirv.Constant' op result type ('f32') does not match value type ('bf16')
// cause: PowFOpPattern
// bug: The lowering of powf makes an f32 constant with a bf16 value.
// source: not searched
// pipeline: builtin.module(convert-math-to-spirv)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: bf16, %arg1: bf16) {
  %0 = math.powf %arg0, %arg1 : bf16
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
