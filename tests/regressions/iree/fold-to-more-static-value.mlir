// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-canonicalize))' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @main
// cause: mlir::iree_compiler::stablehlo::SelectOpCanon
// bug: IREE's rewrites replace a result that is declared dynamic by a static value, with no cast.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-canonicalize))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi1>) -> tensor<?xi32> {
  %0 = stablehlo.select %arg1, %arg0, %arg0 : (tensor<1xi1>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
