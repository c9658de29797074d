// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('tensor<1x1xf32>') doesn't match function result type ('tensor<1x?xf32>') in function @main
// cause: tosa.transpose folder
// bug: An identity transpose is folded to its operand, though the result type is less static.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: tensor<1x1xf32>) -> tensor<1x?xf32> {
  %0 = "tosa.transpose"(%arg0) {perms = array<i32: 0, 1>} : (tensor<1x1xf32>) -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
