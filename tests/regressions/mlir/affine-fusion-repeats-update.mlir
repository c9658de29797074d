// RUN: mlir-opt-22 --pass-pipeline='builtin.module(affine-loop-fusion)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 1, lane 0: expected 6.0, got 12.0
// bug: A producer that updates a buffer in place is fused into its consumer and also kept, so it runs twice.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(affine-loop-fusion)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<4xf32>
// input: dense<0.0> : tensor<4xf32>
// input: 1.0 : f32
func.func @main(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32) {
  memref.copy %arg0, %arg1 : memref<4xf32> to memref<4xf32>
  affine.for %arg3 = 0 to 6 {
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg1[%arg4] : memref<4xf32>
      %1 = arith.addf %0, %arg2 : f32
      affine.store %1, %arg1[%arg4] : memref<4xf32>
      affine.yield
    }
    affine.yield
  }
  %2 = memref.alloc() : memref<4xf32>
  affine.for %arg5 = 0 to 4 {
    %3 = affine.load %arg1[%arg5] : memref<4xf32>
    affine.store %3, %2[%arg5] : memref<4xf32>
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32) {
// WRONG-NEXT: memref.copy %arg0, %arg1 : memref<4xf32> to memref<4xf32>
// WRONG-NEXT: affine.for %arg3 = 0 to 4 {
// WRONG-NEXT: affine.for %arg4 = 0 to 6 {
// WRONG-NEXT: %0 = affine.load %arg1[%arg3] : memref<4xf32>
// WRONG-NEXT: %1 = arith.addf %0, %arg2 : f32
// WRONG-NEXT: affine.store %1, %arg1[%arg3] : memref<4xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %alloc = memref.alloc() : memref<4xf32>
// WRONG-NEXT: affine.for %arg3 = 0 to 4 {
// WRONG-NEXT: affine.for %arg4 = 0 to 6 {
// WRONG-NEXT: %1 = affine.load %arg1[%arg3] : memref<4xf32>
// WRONG-NEXT: %2 = arith.addf %1, %arg2 : f32
// WRONG-NEXT: affine.store %2, %arg1[%arg3] : memref<4xf32>
// WRONG-NEXT: }
// WRONG-NEXT: %0 = affine.load %arg1[%arg3] : memref<4xf32>
// WRONG-NEXT: affine.store %0, %alloc[%arg3] : memref<4xf32>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
