// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: stablehlo.is_finite nameless pattern
// exotic: a float of an unusual width
// bug: is_finite is lowered to a constant false for a float format that has no infinity.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<0.0> : tensor<1xf8E4M3FNUZ>
func.func @main(%arg0: tensor<1xf8E4M3FNUZ>) -> tensor<1xi1> {
  %0 = stablehlo.is_finite %arg0 : (tensor<1xf8E4M3FNUZ>) -> tensor<1xi1>
  return %0 : tensor<1xi1>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xf8E4M3FNUZ>) -> tensor<1xi1> {
// WRONG-NEXT: %false = arith.constant false
// WRONG-NEXT: %0 = tensor.empty() : tensor<1xi1>
// WRONG-NEXT: %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<1xi1>) {
// WRONG-NEXT: ^bb0(%out: i1):
// WRONG-NEXT: linalg.yield %false : i1
// WRONG-NEXT: } -> tensor<1xi1>
// WRONG-NEXT: return %1 : tensor<1xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
