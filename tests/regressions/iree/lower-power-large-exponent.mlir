// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: stablehlo.power nameless pattern
// bug: The lowering of an integer power looks at six bits of the exponent only, so that 0 to the power of a multiple of 64 is 1.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<0> : tensor<1xi64>
// input: dense<4611686018427387904> : tensor<1xi64>
func.func @main(%arg0: tensor<1xi64>, %arg1: tensor<1xi64>) -> tensor<1xi64> {
  %0 = stablehlo.power %arg0, %arg1 : tensor<1xi64>
  return %0 : tensor<1xi64>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi64>, %arg1: tensor<1xi64>) -> tensor<1xi64> {
// WRONG-NEXT: %c6 = arith.constant 6 : index
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c2_i64 = arith.constant 2 : i64
// WRONG-NEXT: %c1_i64 = arith.constant 1 : i64
// WRONG-NEXT: %c0_i64 = arith.constant 0 : i64
// WRONG-NEXT: %c-1_i64 = arith.constant -1 : i64
// WRONG-NEXT: %0 = tensor.empty() : tensor<1xi64>
// WRONG-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<1xi64>, tensor<1xi64>) outs(%0 : tensor<1xi64>) {
// WRONG-NEXT: ^bb0(%in: i64, %in_0: i64, %out: i64):
// WRONG-NEXT: %2:3 = scf.for %arg2 = %c0 to %c6 step %c1 iter_args(%arg3 = %c1_i64, %arg4 = %in, %arg5 = %in_0) -> (i64, i64, i64) {
// WRONG-NEXT: %12 = arith.andi %arg5, %c1_i64 : i64
// WRONG-NEXT: %13 = arith.cmpi eq, %12, %c1_i64 : i64
// WRONG-NEXT: %14 = arith.muli %arg3, %arg4 : i64
// WRONG-NEXT: %15 = arith.select %13, %14, %arg3 : i64
// WRONG-NEXT: %16 = arith.muli %arg4, %arg4 : i64
// WRONG-NEXT: %17 = arith.shrui %arg5, %c1_i64 : i64
// WRONG-NEXT: scf.yield %15, %16, %17 : i64, i64, i64
// WRONG-NEXT: }
// WRONG-NEXT: %3 = arith.remsi %in_0, %c2_i64 : i64
// WRONG-NEXT: %4 = arith.cmpi eq, %3, %c0_i64 : i64
// WRONG-NEXT: %5 = arith.cmpi slt, %in_0, %c0_i64 : i64
// WRONG-NEXT: %6 = arith.cmpi eq, %in, %c1_i64 : i64
// WRONG-NEXT: %7 = arith.cmpi eq, %in, %c-1_i64 : i64
// WRONG-NEXT: %8 = arith.extui %6 : i1 to i64
// WRONG-NEXT: %9 = arith.select %4, %c1_i64, %c-1_i64 : i64
// WRONG-NEXT: %10 = arith.select %7, %9, %8 : i64
// WRONG-NEXT: %11 = arith.select %5, %10, %2#0 : i64
// WRONG-NEXT: linalg.yield %11 : i64
// WRONG-NEXT: } -> tensor<1xi64>
// WRONG-NEXT: return %1 : tensor<1xi64>
// WRONG-NEXT: }
// WRONG-NEXT: }
