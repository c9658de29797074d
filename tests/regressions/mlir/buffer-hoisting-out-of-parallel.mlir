// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(buffer-loop-hoisting))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in affine.store: a race between iterations of a parallel loop
// cause: mlir::bufferization::hoistBuffersFromLoops
// bug: A buffer of one iteration is hoisted out of `affine.parallel`, so that all iterations write it.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(buffer-loop-hoisting))
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<2xi32>
// input: 0 : i32
func.func @main(%arg0: memref<2xi32>, %arg1: i32) {
  affine.parallel (%arg2) = (0) to (2) step (1) {
    %0 = memref.alloc() : memref<i32>
    affine.store %arg1, %0[] : memref<i32>
    %1 = affine.load %0[] : memref<i32>
    affine.store %1, %arg0[%arg2] : memref<2xi32>
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<2xi32>, %arg1: i32) {
// WRONG-NEXT: %alloc = memref.alloc() : memref<i32>
// WRONG-NEXT: affine.parallel (%arg2) = (0) to (2) {
// WRONG-NEXT: affine.store %arg1, %alloc[] : memref<i32>
// WRONG-NEXT: %0 = affine.load %alloc[] : memref<i32>
// WRONG-NEXT: affine.store %0, %arg0[%arg2] : memref<2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
