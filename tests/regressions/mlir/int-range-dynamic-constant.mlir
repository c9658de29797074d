// RUN: mlir-opt-22 --pass-pipeline='builtin.module(int-range-optimizations)' %s | mlir-opt-22 | FileCheck %s
// symptom: round-trip elements literal type must have static shape
// cause: MaterializeKnownConstantValues
// bug: int-range-optimizations makes a constant whose type has a dynamic size.
// source: no report found
// pipeline: builtin.module(int-range-optimizations)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<?xi1>, %arg1: tensor<?xi1>) -> tensor<?xi1> {
  %0 = arith.muli %arg1, %arg0 overflow<nsw, nuw> : tensor<?xi1>
  return %0 : tensor<?xi1>
}

// It succeeds, and prints something:
// CHECK: {{.}}
