// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | mlir-opt-22 | FileCheck %s
// symptom: round-trip constant too large for index
// cause: affine.min folder
// bug: An affine map with the constant -2^63 is printed in a form that cannot be parsed.
// source: https://github.com/llvm/llvm-project/pull/186155
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: index) -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = affine.min affine_map<()[s0, s1, s2] -> (s0, s2)>()[%arg0, %arg0, %0]
  return %1 : index
}

// It succeeds, and prints something:
// CHECK: {{.}}
