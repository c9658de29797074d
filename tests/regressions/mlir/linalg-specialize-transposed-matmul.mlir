// RUN: mlir-opt-22 --pass-pipeline='builtin.module(linalg-specialize-generic-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 94, got 81
// cause: mlir::linalg::LinalgSpecializationPattern
// bug: A product with a transposed operand is specialized to a plain matrix product.
// source: https://github.com/llvm/llvm-project/pull/181387
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(linalg-specialize-generic-ops)
// target: mlir@22
// reproduces: mlir@22
// input: dense<[[[41, 14, 26], [7, 4, 33], [46, 39, 5]]]> : tensor<1x3x3xi32>
// input: dense<1> : tensor<1x3x1xi32>
// input: dense<0> : tensor<1x3x1xi32>
func.func @main(%arg0: tensor<1x?x?xi32>, %arg1: tensor<1x?x?xi32>, %arg2: tensor<1x?x1xi32>) -> tensor<1x?x1xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x?x?xi32>, tensor<1x?x?xi32>) outs(%arg2 : tensor<1x?x1xi32>) {
  ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
    %1 = arith.muli %arg3, %arg4 : i32
    %2 = arith.addi %arg5, %1 : i32
    linalg.yield %2 : i32
  } -> tensor<1x?x1xi32>
  return %0 : tensor<1x?x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x?x?xi32>, %arg1: tensor<1x?x?xi32>, %arg2: tensor<1x?x1xi32>) -> tensor<1x?x1xi32> {
// WRONG-NEXT: %0 = linalg.batch_matmul ins(%arg0, %arg1 : tensor<1x?x?xi32>, tensor<1x?x?xi32>) outs(%arg2 : tensor<1x?x1xi32>) -> tensor<1x?x1xi32>
// WRONG-NEXT: return %0 : tensor<1x?x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
