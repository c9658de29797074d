// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s | FileCheck %s
// symptom: invalid-ir 'linalg.generic' op expected type of operand #0 ('tensor<2xi32>') to match type of corresponding result ('tensor<?xi32>')
// cause: ReverseConverter
// bug: The lowering of reverse makes a static destination for a dynamic result.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(tosa-to-linalg))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<2xi32>) {
  %0 = "tosa.reverse"(%arg0) {axis = 0 : i32} : (tensor<2xi32>) -> tensor<?xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
