// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'arith.extsi' op result #0 must be signless-fixed-width-integer-like, but got 'index'
// cause: MulSIExtendedRHSOne
// bug: mulsi_extended by 1 on index becomes an extsi to index, which is invalid.
// source: https://github.com/llvm/llvm-project/pull/85973
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: index) -> index {
  %0 = arith.constant 1 : index
  %1, %2 = arith.mulsi_extended %0, %arg0 : index
  return %2 : index
}

// It succeeds, and prints something:
// CHECK: {{.}}
