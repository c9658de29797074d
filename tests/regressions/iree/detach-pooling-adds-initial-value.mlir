// RUN: iree-opt --pass-pipeline='builtin.module(iree-global-opt-detach-elementwise-from-named-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0, 0]: expected 32, got 33
// cause: mlir::iree_compiler::GlobalOptimization::DetachElementwisePattern
// bug: Detaching the initial value of a max or min pooling starts from zero and adds that value afterwards, as for a sum.
// source: no report found
// pipeline: builtin.module(iree-global-opt-detach-elementwise-from-named-ops)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<1> : tensor<2x1x2x1xi32>
// input: dense<0> : tensor<1x2xi32>
func.func @main(%arg0: tensor<2x1x2x1xi32>, %arg1: tensor<1x2xi32>) -> tensor<2x1x1x1xi32> {
  %0 = arith.constant dense<[[[[32]]], [[[15]]]]> : tensor<2x1x1x1xi32>
  %1 = linalg.pooling_nhwc_max_unsigned ins(%arg0, %arg1 : tensor<2x1x2x1xi32>, tensor<1x2xi32>) outs(%0 : tensor<2x1x1x1xi32>) -> tensor<2x1x1x1xi32>
  return %1 : tensor<2x1x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x1x2x1xi32>, %arg1: tensor<1x2xi32>) -> tensor<2x1x1x1xi32> {
// WRONG-NEXT: %c0_i32 = arith.constant 0 : i32
// WRONG-NEXT{LITERAL}: %cst = arith.constant dense<[[[[32]]], [[[15]]]]> : tensor<2x1x1x1xi32>
// WRONG-NEXT: %0 = tensor.empty() : tensor<2x1x1x1xi32>
// WRONG-NEXT: %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<2x1x1x1xi32>) -> tensor<2x1x1x1xi32>
// WRONG-NEXT: %2 = linalg.pooling_nhwc_max_unsigned ins(%arg0, %arg1 : tensor<2x1x2x1xi32>, tensor<1x2xi32>) outs(%1 : tensor<2x1x1x1xi32>) -> tensor<2x1x1x1xi32>
// WRONG-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %cst : tensor<2x1x1x1xi32>, tensor<2x1x1x1xi32>) outs(%1 : tensor<2x1x1x1xi32>) {
// WRONG-NEXT: ^bb0(%in: i32, %in_0: i32, %out: i32):
// WRONG-NEXT: %4 = arith.addi %in, %in_0 : i32
// WRONG-NEXT: linalg.yield %4 : i32
// WRONG-NEXT: } -> tensor<2x1x1x1xi32>
// WRONG-NEXT: return %3 : tensor<2x1x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
