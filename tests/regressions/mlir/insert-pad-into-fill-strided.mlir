// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 3: expected 0, got 1
// cause: FoldInsertPadIntoFill
// bug: A pad is folded into a strided insert_slice on a fill without multiplying its low padding by the stride.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<1> : tensor<2xi32>
// input: dense<0> : tensor<16xi32>
// input: 0 : i32
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<16xi32>, %arg2: i32) -> tensor<16xi32> {
  %0 = tensor.pad %arg0 low[3] high[1] {
  ^bb0(%arg3: index):
    tensor.yield %arg2 : i32
  } : tensor<2xi32> to tensor<6xi32>
  %1 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<16xi32>) -> tensor<16xi32>
  %2 = tensor.insert_slice %0 into %1[0] [6] [3] : tensor<6xi32> into tensor<16xi32>
  return %2 : tensor<16xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<16xi32>, %arg2: i32) -> tensor<16xi32> {
// WRONG-NEXT: %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<16xi32>) -> tensor<16xi32>
// WRONG-NEXT: %inserted_slice = tensor.insert_slice %arg0 into %0[3] [2] [3] : tensor<2xi32> into tensor<16xi32>
// WRONG-NEXT: return %inserted_slice : tensor<16xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
