// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-legalize-control-flow))' %s | FileCheck %s
// symptom: invalid-ir 'scf.if' op along control flow edge from Operation scf.yield to Operation scf.if: successor operand type #0 'tensor<1xi1>' should match successor input type #0 'tensor<?xi1>'
// cause: mlir::iree_compiler::stablehlo::IfOpPattern
// bug: An if whose result is declared dynamic becomes an scf.if whose branches yield static values, with no cast.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-legalize-control-flow))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<i1>, %arg1: tensor<1xi1>, %arg2: tensor<1xi1>) {
  %0 = "stablehlo.if"(%arg0) ({
    stablehlo.return %arg2 : tensor<1xi1>
  }, {
    stablehlo.return %arg1 : tensor<1xi1>
  }) : (tensor<i1>) -> tensor<?xi1>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
