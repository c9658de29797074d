// RUN: mlir-opt-22 --pass-pipeline='builtin.module(affine-loop-fusion{maximal=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in affine.load: an access out of bounds, at [2] in a memref<2xi32>
// cause: mlir::affine::MemRefDependenceGraph::init
// bug: Maximal fusion gives the consumer a private buffer that lacks an element that it reads.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(affine-loop-fusion{maximal=true})
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: 0 : i32
// input: dense<0> : tensor<4xi32>
// input: dense<1> : tensor<4xi32>
// input: 1 : i32
func.func @main(%arg0: i32, %arg1: memref<4xi32, strided<[?]>>, %arg2: memref<4xi32>, %arg3: i32) {
  affine.for %arg4 = 0 to 3 {
    affine.store %arg3, %arg1[%arg4] : memref<4xi32, strided<[?]>>
    affine.yield
  }
  affine.for %arg5 = 0 to 3 {
    %0 = affine.for %arg6 = 0 to 3 iter_args(%arg7 = %arg0) -> (i32) {
      %1 = affine.load %arg1[%arg6 + 1] : memref<4xi32, strided<[?]>>
      affine.yield %1 : i32
    }
    affine.store %0, %arg2[((%arg5 * 2) + 2) floordiv 2] : memref<4xi32>
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0 + 1)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: i32, %arg1: memref<4xi32, strided<[?]>>, %arg2: memref<4xi32>, %arg3: i32) {
// WRONG-NEXT: %alloc = memref.alloc() : memref<2xi32>
// WRONG-NEXT: affine.for %arg4 = 0 to 3 {
// WRONG-NEXT: affine.store %arg3, %arg1[%arg4] : memref<4xi32, strided<[?]>>
// WRONG-NEXT: }
// WRONG-NEXT: affine.for %arg4 = 0 to 3 {
// WRONG-NEXT: affine.for %arg5 = 1 to 3 {
// WRONG-NEXT: affine.store %arg3, %alloc[%arg5 - 1] : memref<2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: %0 = affine.for %arg5 = 0 to 3 iter_args(%arg6 = %arg0) -> (i32) {
// WRONG-NEXT: %1 = affine.apply #map(%arg5)
// WRONG-NEXT: %2 = affine.load %alloc[%arg5] : memref<2xi32>
// WRONG-NEXT: affine.yield %2 : i32
// WRONG-NEXT: }
// WRONG-NEXT: affine.store %0, %arg2[%arg4 + 1] : memref<4xi32>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
