// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1
// cause: GatherConverter
// bug: The lowering of gather gives no size to a dynamic dimension of its result.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(tosa-to-linalg))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1xi32>) {
  %0 = "tosa.gather"(%arg0, %arg1) : (tensor<1x1x1xi32>, tensor<1x1xi32>) -> tensor<?x1x1xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
