// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(buffer-loop-hoisting))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in affine.store: a race between iterations of a parallel loop
// cause: mlir::bufferization::hoistBuffersFromLoops
// bug: A buffer of one iteration is hoisted out of `affine.parallel`, so that all iterations write it.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(buffer-loop-hoisting))
// target: mlir@22
// reproduces: mlir@22
// input: dense<[5, 8, 9, 10, 6, 7]> : tensor<6xi32>
func.func @main(%arg0: memref<6xi32>) {
  affine.parallel (%arg1) = (0) to (4) step (1) {
    %0 = affine.load %arg0[%arg1] : memref<6xi32>
    %1 = memref.alloc() : memref<i32>
    affine.store %0, %1[] : memref<i32>
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<6xi32>) {
// WRONG-NEXT: %alloc = memref.alloc() : memref<i32>
// WRONG-NEXT: affine.parallel (%arg1) = (0) to (4) {
// WRONG-NEXT: %0 = affine.load %arg0[%arg1] : memref<6xi32>
// WRONG-NEXT: affine.store %0, %alloc[] : memref<i32>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
