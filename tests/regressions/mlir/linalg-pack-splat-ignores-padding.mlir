// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1 at [0, 1]: expected 0, got 1
// cause: linalg.pack folder
// bug: A pack of a splat folds to a splat although its padding value is not a constant.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: 0 : i32
// input: dense<0> : tensor<1x2xi32>
func.func @main(%arg0: i32, %arg1: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %0 = arith.constant dense<1> : tensor<1xi32>
  %1 = linalg.pack %0 padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi32> -> tensor<1x2xi32>
  return %1 : tensor<1x2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: i32, %arg1: tensor<1x2xi32>) -> tensor<1x2xi32> {
// WRONG-NEXT: %cst = arith.constant dense<1> : tensor<1x2xi32>
// WRONG-NEXT: return %cst : tensor<1x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
