// RUN: mlir-opt-22 --pass-pipeline='builtin.module(tosa-to-scf)' %s | FileCheck %s
// symptom: invalid-ir 'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'tensor<1xi32>' should match successor input type #0 'tensor<?xi32>'
// cause: IfOpConverter
// bug: cond_if is lowered to an scf.if that yields a static tensor for a dynamic result.
// source: not searched
// pipeline: builtin.module(tosa-to-scf)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<i1>) {
  %0 = "tosa.cond_if"(%arg1, %arg0) ({
  ^bb0(%arg2: tensor<1xi32>):
    "tosa.yield"(%arg2) : (tensor<1xi32>) -> ()
  }, {
  ^bb0(%arg3: tensor<1xi32>):
    "tosa.yield"(%arg3) : (tensor<1xi32>) -> ()
  }) : (tensor<i1>, tensor<1xi32>) -> tensor<?xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
