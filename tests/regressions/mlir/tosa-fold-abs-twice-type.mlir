// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @main
// cause: tosa.abs folder
// bug: Two abs ops are folded to one, though the result type is less static.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %0 = "tosa.abs"(%arg0) : (tensor<1xi32>) -> tensor<1xi32>
  %1 = "tosa.abs"(%0) : (tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
