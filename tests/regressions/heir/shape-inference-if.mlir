// RUN: heir-opt --pass-pipeline='builtin.module(shape-inference)' %s | FileCheck %s
// symptom: invalid-ir 'scf.if' op along control flow edge from Operation scf.yield to Operation scf.if: successor operand type #0 'tensor<42xi32>' should match successor input type #0 'tensor<?xi32>'
// cause: mlir::heir::InferShape
// bug: An argument's shape is refined, and the condition that yields it keeps its old type.
// source: not searched
// pipeline: builtin.module(shape-inference)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<?xi32> {shape.shape = [42]}, %arg1: i1, %arg2: tensor<?xi32>) {
  %0 = scf.if %arg1 -> (tensor<?xi32>) {
    scf.yield %arg0 : tensor<?xi32>
  } else {
    scf.yield %arg2 : tensor<?xi32>
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
