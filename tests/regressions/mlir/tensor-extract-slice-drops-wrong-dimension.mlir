// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-shape result 0: expected a tensor<1x0x2xi32>, got a tensor<0x1x2xi32>
// cause: mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>
// bug: Folding a constant into a rank-reducing extract_slice drops another dimension than the op did.
// source: https://github.com/llvm/llvm-project/pull/178118
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : tensor<1x3x2x2xi32>
// input: 1 : index
// input: 0 : index
// input: 0 : index
func.func @main(%arg0: tensor<1x?x2x2xi32>, %arg1: index, %arg2: index, %arg3: index) -> tensor<?x?x2xi32> {
  %0 = arith.constant 1 : index
  %1 = tensor.extract_slice %arg0[0, %arg3, %arg1, 0] [%0, %arg2, 1, 2] [1, 1, 1, 1] : tensor<1x?x2x2xi32> to tensor<?x?x2xi32>
  return %1 : tensor<?x?x2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x?x2x2xi32>, %arg1: index, %arg2: index, %arg3: index) -> tensor<?x?x2xi32> {
// WRONG-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, %arg3, %arg1, 0] [1, %arg2, 1, 2] [1, 1, 1, 1] : tensor<1x?x2x2xi32> to tensor<?x1x2xi32>
// WRONG-NEXT: %cast = tensor.cast %extracted_slice : tensor<?x1x2xi32> to tensor<?x?x2xi32>
// WRONG-NEXT: return %cast : tensor<?x?x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
