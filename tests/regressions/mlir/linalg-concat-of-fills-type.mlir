// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('tensor<2xf32>') doesn't match function result type ('tensor<?xf32>') in function @main
// cause: FoldConcatsOfFill
// bug: A concat of fills is replaced by a value of another type.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xf32>, %arg1: f32) -> tensor<?xf32> {
  %0 = linalg.fill ins(%arg1 : f32) outs(%arg0 : tensor<1xf32>) -> tensor<1xf32>
  %1 = tensor.concat dim(0) %0, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
