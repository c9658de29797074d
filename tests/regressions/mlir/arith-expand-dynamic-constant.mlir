// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-expand)' %s | mlir-opt-22 | FileCheck %s
// symptom: round-trip elements literal type must have static shape
// cause: FloorDivSIOpConverter
// bug: arith-expand makes a constant whose type has a dynamic size.
// source: https://github.com/llvm/llvm-project/pull/206249
// pipeline: builtin.module(arith-expand)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>) {
  %0 = arith.floordivsi %arg1, %arg0 : tensor<?xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
