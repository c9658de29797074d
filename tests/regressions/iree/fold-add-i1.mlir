// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-canonicalize))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: mlir::iree_compiler::stablehlo::AddOpCanon
// bug: IREE's canonicalizer folds an add of booleans as exclusive or, where the specification says or.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-canonicalize))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main() -> tensor<2xi1> {
  %0 = stablehlo.constant dense<true> : tensor<2xi1>
  %1 = stablehlo.add %0, %0 : tensor<2xi1>
  return %1 : tensor<2xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> tensor<2xi1> {
// WRONG-NEXT: %c = stablehlo.constant dense<false> : tensor<2xi1>
// WRONG-NEXT: return %c : tensor<2xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
