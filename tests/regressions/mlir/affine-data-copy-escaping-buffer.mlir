// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-data-copy-generate))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 0, lane 0: expected 0.0, got an element that was never written
// cause: mlir::hasSingleEffect<mlir::MemoryEffects::Free>
// bug: A fast buffer is copied back although the stores were not redirected to it, since the memref also has a subview.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-data-copy-generate))
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<0.0> : tensor<4xf32>
// input: 0.0 : f32
func.func @main(%arg0: memref<4xf32>, %arg1: f32) {
  affine.for %arg2 = 0 to 4 {
    affine.store %arg1, %arg0[%arg2] : memref<4xf32>
    %0 = memref.subview %arg0[0] [4] [1] : memref<4xf32> to memref<4xf32, strided<[1]>>
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<4xf32>, %arg1: f32) {
// WRONG-NEXT: %c4 = arith.constant 4 : index
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %alloc = memref.alloc() : memref<4xf32, 1>
// WRONG-NEXT: affine.for %arg2 = 0 to 4 {
// WRONG-NEXT: affine.store %arg1, %arg0[%arg2] : memref<4xf32>
// WRONG-NEXT: %subview = memref.subview %arg0[0] [4] [1] : memref<4xf32> to memref<4xf32, strided<[1]>>
// WRONG-NEXT: }
// WRONG-NEXT: affine.for %arg2 = 0 to 4 {
// WRONG-NEXT: %0 = affine.load %alloc[%arg2] : memref<4xf32, 1>
// WRONG-NEXT: affine.store %0, %arg0[%arg2] : memref<4xf32>
// WRONG-NEXT: }
// WRONG-NEXT: memref.dealloc %alloc : memref<4xf32, 1>
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
