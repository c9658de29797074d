// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-data-copy-generate))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in affine.load: an access out of bounds, at [-1, 0] in a memref<3x3xi32>
// cause: mlir::affine::MemRefRegion::compute
// bug: The region of an affine.parallel with a step is too large, so the copy reads out of bounds.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-data-copy-generate))
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<0> : tensor<1x3xindex>
// input: dense<0> : tensor<3x3xi32>
func.func @main(%arg0: memref<1x3xindex>, %arg1: memref<3x3xi32>) -> (index, i32) {
  %0 = affine.load %arg0[0, 1] : memref<1x3xindex>
  %1 = affine.parallel (%arg2, %arg3) = (0, 0) to (4, 3) step (2, 1) reduce ("addi") -> (i32) {
    %2 = affine.load %arg1[(%arg2 * -1) + 2, %arg3] : memref<3x3xi32>
    affine.yield %2 : i32
  }
  return %0, %1 : index, i32
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<() -> (0)>
// WRONG-NEXT: #map1 = affine_map<() -> (1)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x3xindex>, %arg1: memref<3x3xi32>) -> (index, i32) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c9 = arith.constant 9 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c1_1 = arith.constant 1 : index
// WRONG-NEXT: %c1_2 = arith.constant 1 : index
// WRONG-NEXT: %c0_3 = arith.constant 0 : index
// WRONG-NEXT: %c0_4 = arith.constant 0 : index
// WRONG-NEXT: %alloc = memref.alloc() : memref<1x1xindex, 1>
// WRONG-NEXT: %0 = affine.load %arg0[0, 1] : memref<1x3xindex>
// WRONG-NEXT: affine.store %0, %alloc[0, 0] : memref<1x1xindex, 1>
// WRONG-NEXT: %alloc_5 = memref.alloc() : memref<3x3xi32, 1>
// WRONG-NEXT: affine.for %arg2 = -1 to 3 {
// WRONG-NEXT: affine.for %arg3 = 0 to 3 {
// WRONG-NEXT: %5 = affine.load %arg1[%arg2, %arg3] : memref<3x3xi32>
// WRONG-NEXT: affine.store %5, %alloc_5[%arg2, %arg3] : memref<3x3xi32, 1>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %1 = affine.apply #map()
// WRONG-NEXT: %2 = affine.apply #map1()
// WRONG-NEXT: %3 = affine.load %alloc[0, 0] : memref<1x1xindex, 1>
// WRONG-NEXT: %4 = affine.parallel (%arg2, %arg3) = (0, 0) to (4, 3) step (2, 1) reduce ("addi") -> (i32) {
// WRONG-NEXT: %5 = affine.load %alloc_5[-%arg2 + 2, %arg3] : memref<3x3xi32, 1>
// WRONG-NEXT: affine.yield %5 : i32
// WRONG-NEXT: }
// WRONG-NEXT: memref.dealloc %alloc_5 : memref<3x3xi32, 1>
// WRONG-NEXT: memref.dealloc %alloc : memref<1x1xindex, 1>
// WRONG-NEXT: return %3, %4 : index, i32
// WRONG-NEXT: }
// WRONG-NEXT: }
