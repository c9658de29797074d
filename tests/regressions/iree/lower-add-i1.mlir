// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: stablehlo.add nameless pattern
// bug: The lowering to linalg turns an add of booleans into arith.addi, which is exclusive or, where the specification says or.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<true> : tensor<i1>
// input: dense<true> : tensor<i1>
func.func @main(%arg0: tensor<i1>, %arg1: tensor<i1>) -> tensor<i1> {
  %0 = stablehlo.add %arg1, %arg0 : tensor<i1>
  return %0 : tensor<i1>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<() -> ()>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<i1>, %arg1: tensor<i1>) -> tensor<i1> {
// WRONG-NEXT: %0 = tensor.empty() : tensor<i1>
// WRONG-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = []} ins(%arg1, %arg0 : tensor<i1>, tensor<i1>) outs(%0 : tensor<i1>) {
// WRONG-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// WRONG-NEXT: %2 = arith.addi %in, %in_0 : i1
// WRONG-NEXT: linalg.yield %2 : i1
// WRONG-NEXT: } -> tensor<i1>
// WRONG-NEXT: return %1 : tensor<i1>
// WRONG-NEXT: }
// WRONG-NEXT: }
