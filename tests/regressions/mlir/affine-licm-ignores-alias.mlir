// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-loop-invariant-code-motion))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 0, lane 0: expected 2, got 1
// bug: A load is hoisted out of a loop that writes the same buffer through a cast of it.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-loop-invariant-code-motion))
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<2xi32>
// input: 1 : i32
func.func @main(%arg0: memref<2xi32, strided<[2], offset: 3>>, %arg1: i32) {
  %0 = memref.cast %arg0 : memref<2xi32, strided<[2], offset: 3>> to memref<2xi32, strided<[2], offset: 3>>
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 6 step 3 {
      %1 = affine.load %0[1] : memref<2xi32, strided<[2], offset: 3>>
      %2 = arith.addi %arg1, %1 : i32
      affine.store %2, %arg0[%arg3 floordiv 2] : memref<2xi32, strided<[2], offset: 3>>
      affine.yield
    }
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<2xi32, strided<[2], offset: 3>>, %arg1: i32) {
// WRONG-NEXT: %cast = memref.cast %arg0 : memref<2xi32, strided<[2], offset: 3>> to memref<2xi32, strided<[2], offset: 3>>
// WRONG-NEXT: %0 = affine.load %cast[1] : memref<2xi32, strided<[2], offset: 3>>
// WRONG-NEXT: %1 = arith.addi %arg1, %0 : i32
// WRONG-NEXT: affine.for %arg2 = 0 to 6 step 3 {
// WRONG-NEXT: affine.store %1, %arg0[%arg2 floordiv 2] : memref<2xi32, strided<[2], offset: 3>>
// WRONG-NEXT: }
// WRONG-NEXT: affine.for %arg2 = 0 to 2 {
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
