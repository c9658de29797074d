// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | mlir-opt-22 | FileCheck %s
// symptom: round-trip elements literal type must have static shape
// cause: tosa.reciprocal folder
// bug: The folder of reciprocal makes a constant of dynamic shape.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main() -> tensor<?xf32> {
  %0 = "tosa.const"() {values = dense<1.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %1 = "tosa.reciprocal"(%0) : (tensor<1xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
