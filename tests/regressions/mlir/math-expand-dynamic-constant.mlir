// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | mlir-opt-22 | FileCheck %s
// symptom: round-trip elements literal type must have static shape
// cause: math.tanh nameless pattern
// bug: math-expand-ops makes a constant whose type has a dynamic size.
// source: https://github.com/llvm/llvm-project/issues/203753
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = math.tanh %arg0 : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
