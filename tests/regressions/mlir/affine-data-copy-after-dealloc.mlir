// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-data-copy-generate))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in affine.store: a use after free
// cause: libMLIR.so.22.1+0x4a08750
// bug: The copy back is placed after the dealloc of its destination.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-data-copy-generate))
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<0.0> : tensor<1x1xf32>
// input: 0.0 : f32
func.func @main(%arg0: memref<1x1xf32>, %arg1: f32) {
  affine.store %arg1, %arg0[0, 0] : memref<1x1xf32>
  memref.dealloc %arg0 : memref<1x1xf32>
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x1xf32>, %arg1: f32) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0_1 = arith.constant 0 : index
// WRONG-NEXT: %c0_2 = arith.constant 0 : index
// WRONG-NEXT: %alloc = memref.alloc() : memref<1x1xf32, 1>
// WRONG-NEXT: affine.store %arg1, %alloc[0, 0] : memref<1x1xf32, 1>
// WRONG-NEXT: memref.dealloc %arg0 : memref<1x1xf32>
// WRONG-NEXT: %0 = affine.load %alloc[0, 0] : memref<1x1xf32, 1>
// WRONG-NEXT: affine.store %0, %arg0[0, 0] : memref<1x1xf32>
// WRONG-NEXT: memref.dealloc %alloc : memref<1x1xf32, 1>
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
