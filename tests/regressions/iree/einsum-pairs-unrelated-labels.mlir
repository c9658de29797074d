// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 4, got 2
// cause: mlir::iree_compiler::stablehlo::EinsumToDotGeneralPattern
// bug: The rewrite of einsum contracts the summed dimensions by position, even where their labels differ.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<1> : tensor<2xi32>
// input: dense<1> : tensor<2xi32>
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<i32> {
  %0 = stablehlo.einsum %arg0, %arg1, config = "a,b->" : (tensor<2xi32>, tensor<2xi32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<i32> {
// WRONG-NEXT: %0 = stablehlo.dot %arg0, %arg1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<i32>
// WRONG-NEXT: return %0 : tensor<i32>
// WRONG-NEXT: }
// WRONG-NEXT: }
