// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-to-stablehlo-preprocessing)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1 at [0, 0, 1]: expected 9, got 17
// cause: mlir::iree_compiler::stablehlo::BroadcastInDimOpCanon
// bug: The canonicalizer turns a broadcast_in_dim that permutes into a transpose without inverting the permutation.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<[[[9, 9], [9, 9]], [[17, 17], [17, 17]]]> : tensor<2x2x2xi32>
func.func @main(%arg0: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 0] : (tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  return %0 : tensor<2x2x2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
// WRONG-NEXT: %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
// WRONG-NEXT: return %0 : tensor<2x2x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
