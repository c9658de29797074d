// RUN: mlir-opt-22 --pass-pipeline='builtin.module(fold-memref-alias-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: LoadOpOfExpandShapeOpFolder<mlir::vector::TransferReadOp>
// bug: A transfer that is out of bounds in an expanded dimension reads the next row once the `expand_shape` is folded.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(fold-memref-alias-ops)
// target: mlir@22
// reproduces: mlir@22
// input: 0 : index
// input: dense<1> : tensor<2xindex>
// input: 1 : index
// input: 0 : index
func.func @main(%arg0: index, %arg1: memref<2xindex, strided<[1], offset: 2>>, %arg2: index, %arg3: index) -> vector<1xindex> {
  %0 = memref.expand_shape %arg1 [[0, 1]] output_shape [2, 1] : memref<2xindex, strided<[1], offset: 2>> into memref<2x1xindex, strided<[1, 1], offset: 2>>
  %1 = vector.transfer_read %0[%arg3, %arg2], %arg0 {in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d1)>} : memref<2x1xindex, strided<[1, 1], offset: 2>>, vector<1xindex>
  return %1 : vector<1xindex>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: index, %arg1: memref<2xindex, strided<[1], offset: 2>>, %arg2: index, %arg3: index) -> vector<1xindex> {
// WRONG-NEXT: %0 = affine.linearize_index [%arg3, %arg2] by (2, 1) : index
// WRONG-NEXT: %1 = vector.transfer_read %arg1[%0], %arg0 : memref<2xindex, strided<[1], offset: 2>>, vector<1xindex>
// WRONG-NEXT: return %1 : vector<1xindex>
// WRONG-NEXT: }
// WRONG-NEXT: }
