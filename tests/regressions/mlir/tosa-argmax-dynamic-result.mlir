// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1
// cause: ArgMaxConverter
// bug: The lowering of argmax gives no size to a dynamic dimension of its result.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(tosa-to-linalg))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1x?xf32>) {
  %0 = "tosa.argmax"(%arg0) {axis = 1 : i32} : (tensor<1x?xf32>) -> tensor<?xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
