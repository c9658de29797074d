// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-legalize-control-flow))' %s | FileCheck %s
// symptom: invalid-ir 'scf.yield' op must be the last operation in the parent block
// cause: mlir::iree_compiler::stablehlo::CaseOpPattern
// bug: A case with three branches and no results is lowered to a block with two terminators.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-legalize-control-flow))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<i32>) {
  "stablehlo.case"(%arg0) ({
    stablehlo.return
  }, {
    stablehlo.return
  }, {
    stablehlo.return
  }) : (tensor<i32>) -> ()
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
