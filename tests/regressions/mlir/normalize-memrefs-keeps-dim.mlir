// RUN: mlir-opt-22 --pass-pipeline='builtin.module(normalize-memrefs)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in memref.dim: the dimension 1 is out of bounds
// cause: mlir::affine::normalizeMemRef
// bug: A memref is normalized to rank 1 while `memref.dim` still asks for a dimension of the old type.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(normalize-memrefs)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<i32>
// input: 1 : index
func.func @main(%arg0: memref<i32>, %arg1: index) -> index {
  %0 = memref.reinterpret_cast %arg0 to offset: [5], sizes: [1, 1, 1], strides: [1, 1, 1] : memref<i32> to memref<1x1x1xi32, strided<[1, 1, 1], offset: 5>>
  %1 = memref.dim %0, %arg1 : memref<1x1x1xi32, strided<[1, 1, 1], offset: 5>>
  return %1 : index
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<i32>, %arg1: index) -> index {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c0_1 = arith.constant 0 : index
// WRONG-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [6], strides: [1] : memref<i32> to memref<6xi32>
// WRONG-NEXT: %dim = memref.dim %reinterpret_cast, %arg1 : memref<6xi32>
// WRONG-NEXT: return %dim : index
// WRONG-NEXT: }
// WRONG-NEXT: }
