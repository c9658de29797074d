// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-parallelize))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in affine.load: a race between iterations of a parallel loop
// cause: mlir::affine::isLoopMemoryParallel
// bug: A loop under an `else` is made parallel although two iterations write one element.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-parallelize))
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<9xi32>
// input: 0 : index
func.func @main(%arg0: memref<9xi32, strided<[1], offset: ?>>, %arg1: index) {
  %0 = arith.constant 0 : index
  affine.if affine_set<(d0)[s0] : (d0 - 1 == 0)>(%0)[%arg1] {
    affine.yield
  } else {
    affine.for %arg2 = 0 to 7 {
      %1 = affine.load %arg0[%arg2 floordiv 2] : memref<9xi32, strided<[1], offset: ?>>
      affine.store %1, %arg0[%arg2 floordiv 2] : memref<9xi32, strided<[1], offset: ?>>
      affine.yield
    }
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: #set = affine_set<(d0)[s0] : (d0 - 1 == 0)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<9xi32, strided<[1], offset: ?>>, %arg1: index) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: affine.if #set(%c0)[%arg1] {
// WRONG-NEXT: } else {
// WRONG-NEXT: affine.parallel (%arg2) = (0) to (7) {
// WRONG-NEXT: %0 = affine.load %arg0[%arg2 floordiv 2] : memref<9xi32, strided<[1], offset: ?>>
// WRONG-NEXT: affine.store %0, %arg0[%arg2 floordiv 2] : memref<9xi32, strided<[1], offset: ?>>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
