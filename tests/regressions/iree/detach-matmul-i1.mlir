// RUN: iree-opt --pass-pipeline='builtin.module(iree-global-opt-detach-elementwise-from-named-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected true, got false
// cause: mlir::iree_compiler::GlobalOptimization::DetachElementwisePattern
// bug: Detaching the accumulator of a matmul on i1 adds it back with arith.addi, where the matmul uses or.
// source: no report found
// pipeline: builtin.module(iree-global-opt-detach-elementwise-from-named-ops)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<true> : tensor<1x1x2xi1>
// input: dense<true> : tensor<1x2x1xi1>
func.func @main(%arg0: tensor<1x1x2xi1>, %arg1: tensor<1x2x1xi1>) -> tensor<1x2x2xi1> {
  %0 = arith.constant dense<[[[true, false], [true, false]]]> : tensor<1x2x2xi1>
  %1 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<1x2x1xi1>, tensor<1x1x2xi1>) outs(%0 : tensor<1x2x2xi1>) -> tensor<1x2x2xi1>
  return %1 : tensor<1x2x2xi1>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1x2xi1>, %arg1: tensor<1x2x1xi1>) -> tensor<1x2x2xi1> {
// WRONG-NEXT: %false = arith.constant false
// WRONG-NEXT{LITERAL}: %cst = arith.constant dense<[[[true, false], [true, false]]]> : tensor<1x2x2xi1>
// WRONG-NEXT: %0 = tensor.empty() : tensor<1x2x2xi1>
// WRONG-NEXT: %1 = linalg.fill ins(%false : i1) outs(%0 : tensor<1x2x2xi1>) -> tensor<1x2x2xi1>
// WRONG-NEXT: %2 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<1x2x1xi1>, tensor<1x1x2xi1>) outs(%1 : tensor<1x2x2xi1>) -> tensor<1x2x2xi1>
// WRONG-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %cst : tensor<1x2x2xi1>, tensor<1x2x2xi1>) outs(%1 : tensor<1x2x2xi1>) {
// WRONG-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// WRONG-NEXT: %4 = arith.addi %in, %in_0 : i1
// WRONG-NEXT: linalg.yield %4 : i1
// WRONG-NEXT: } -> tensor<1x2x2xi1>
// WRONG-NEXT: return %3 : tensor<1x2x2xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
