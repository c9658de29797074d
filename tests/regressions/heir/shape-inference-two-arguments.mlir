// RUN: heir-opt --pass-pipeline='builtin.module(shape-inference)' %s | FileCheck %s
// symptom: invalid-ir 'func.func' op type of entry block argument #0('tensor<42xi32>') must match the type of the corresponding argument in function signature('tensor<?xi32>')
// cause: mlir::heir::InferShape
// bug: Two arguments get different shapes, and the function's type and its block then disagree.
// source: not searched
// pipeline: builtin.module(shape-inference)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<?xi32> {shape.shape = [42]}, %arg1: tensor<?xi32> {shape.shape = [44]}) {
  %0 = arith.addi %arg0, %arg1 : tensor<?xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
