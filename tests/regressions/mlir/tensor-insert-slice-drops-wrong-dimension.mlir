// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-shape only the output stops, with undefined behaviour in tensor.cast: at run time, tensor.cast: result 0 (%0): expected tensor<1x1x3xf32>, got tensor<1x?x1xf32>
// cause: InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>
// bug: Folding a constant into a rank-reducing insert_slice casts its source to a wrong shape.
// source: https://github.com/llvm/llvm-project/pull/217361
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0.0> : tensor<1x1x3xf32>
// input: 1 : index
// input: 1 : index
// input: 3 : index
// input: 0 : index
// input: 1 : index
// input: dense<0.0> : tensor<3x1x3x4xf32>
func.func @main(%arg0: tensor<1x1x?xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> {
  %0 = arith.constant 1 : index
  %1 = tensor.insert_slice %arg0 into %arg6[%0, 0, %arg4, 3] [1, 1, %arg3, 1] [1, %arg5, %arg2, %arg1] : tensor<1x1x?xf32> into tensor<?x?x?x?xf32>
  return %1 : tensor<?x?x?x?xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1x?xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> {
// WRONG-NEXT: %cast = tensor.cast %arg0 : tensor<1x1x?xf32> to tensor<1x?x1xf32>
// WRONG-NEXT: %inserted_slice = tensor.insert_slice %cast into %arg6[1, 0, %arg4, 3] [1, 1, %arg3, 1] [1, %arg5, %arg2, %arg1] : tensor<1x?x1xf32> into tensor<?x?x?x?xf32>
// WRONG-NEXT: return %inserted_slice : tensor<?x?x?x?xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
