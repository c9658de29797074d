// RUN: mlir-opt-22 --pass-pipeline='builtin.module(affine-loop-fusion)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 1, lane 3: expected -3.90625000e+00, got 3.5
// cause: libMLIR.so.22.1+0x2dc16b0
// bug: A slice of the producer runs again after the whole producer, and overwrites a later store.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(affine-loop-fusion)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<[2.29687500e+00, 3.09375000e+00, 3.5, 4.31250000e+00, 2.70312500e+00, -1.5, -3.90625000e+00, 1.89843750e+00]> : tensor<8xf32>
// input: dense<0.0> : tensor<9xf32>
// input: dense<0.0> : tensor<2xf32>
// input: 0.0 : f32
func.func @main(%arg0: memref<8xf32>, %arg1: memref<9xf32>, %arg2: memref<2xf32, strided<[1]>>, %arg3: f32) {
  affine.for %arg4 = 0 to 7 {
    affine.store %arg3, %arg1[%arg4] : memref<9xf32>
    %0 = affine.load %arg0[%arg4] : memref<8xf32>
    affine.store %0, %arg1[3] : memref<9xf32>
    affine.yield
  }
  affine.for %arg5 = 1 to 3 step 2 {
    %1 = affine.load %arg1[(%arg5 * -1) + 3] : memref<9xf32>
    affine.store %1, %arg2[%arg5] : memref<2xf32, strided<[1]>>
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<8xf32>, %arg1: memref<9xf32>, %arg2: memref<2xf32, strided<[1]>>, %arg3: f32) {
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: affine.for %arg4 = 1 to 3 step 2 {
// WRONG-NEXT: affine.for %arg5 = 0 to 7 {
// WRONG-NEXT: affine.store %arg3, %arg1[%arg5] : memref<9xf32>
// WRONG-NEXT: %2 = affine.load %arg0[%arg5] : memref<8xf32>
// WRONG-NEXT: affine.store %2, %arg1[3] : memref<9xf32>
// WRONG-NEXT: }
// WRONG-NEXT: affine.store %arg3, %arg1[%c2] : memref<9xf32>
// WRONG-NEXT: %0 = affine.load %arg0[%c2] : memref<8xf32>
// WRONG-NEXT: affine.store %0, %arg1[3] : memref<9xf32>
// WRONG-NEXT: %1 = affine.load %arg1[-%arg4 + 3] : memref<9xf32>
// WRONG-NEXT: affine.store %1, %arg2[%arg4] : memref<2xf32, strided<[1]>>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
