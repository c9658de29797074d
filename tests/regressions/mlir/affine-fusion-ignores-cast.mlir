// RUN: mlir-opt-22 --pass-pipeline='builtin.module(affine-loop-fusion)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 1, lane 12 at [2, 2]: expected 2, got 1
// bug: Two nests are fused although one writes, through a cast, what the other reads later.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(affine-loop-fusion)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<4x3xi32>
// input: dense<0> : tensor<6x5xi32>
// input: 1 : i32
func.func @main(%arg0: memref<4x3xi32>, %arg1: memref<6x5xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 4 {
    affine.for %arg4 = 0 to 3 {
      %0 = affine.load %arg0[%arg3, %arg3 mod 3] : memref<4x3xi32>
      affine.store %0, %arg1[%arg3, %arg4 + 1] : memref<6x5xi32>
      affine.yield
    }
    affine.yield
  }
  %1 = memref.cast %arg1 : memref<6x5xi32> to memref<?x5xi32>
  affine.for %arg5 = 0 to 4 {
    affine.for %arg6 = 0 to 3 {
      %2 = affine.load %arg1[%arg6, %arg6 + 1] : memref<6x5xi32>
      %3 = arith.addi %arg2, %2 : i32
      affine.store %3, %1[%arg5, %arg6 * 2] : memref<?x5xi32>
      affine.yield
    }
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1) -> (d0)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1) -> (d1 + 1)>
// WRONG-NEXT: #map2 = affine_map<(d0) -> (d0)>
// WRONG-NEXT: #map3 = affine_map<(d0) -> (d0 + 1)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<4x3xi32>, %arg1: memref<6x5xi32>, %arg2: i32) {
// WRONG-NEXT: %alloc = memref.alloc() : memref<1x1xi32>
// WRONG-NEXT: affine.for %arg3 = 0 to 4 {
// WRONG-NEXT: affine.for %arg4 = 0 to 3 {
// WRONG-NEXT: %0 = affine.load %arg0[%arg3, %arg3 mod 3] : memref<4x3xi32>
// WRONG-NEXT: affine.store %0, %arg1[%arg3, %arg4 + 1] : memref<6x5xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %cast = memref.cast %arg1 : memref<6x5xi32> to memref<?x5xi32>
// WRONG-NEXT: affine.for %arg3 = 0 to 4 {
// WRONG-NEXT: affine.for %arg4 = 0 to 3 {
// WRONG-NEXT: %0 = affine.load %arg0[%arg4, %arg4 mod 3] : memref<4x3xi32>
// WRONG-NEXT: %1 = affine.apply #map(%arg4, %arg4)
// WRONG-NEXT: %2 = affine.apply #map1(%arg4, %arg4)
// WRONG-NEXT: affine.store %0, %alloc[0, 0] : memref<1x1xi32>
// WRONG-NEXT: %3 = affine.apply #map2(%arg4)
// WRONG-NEXT: %4 = affine.apply #map3(%arg4)
// WRONG-NEXT: %5 = affine.load %alloc[0, 0] : memref<1x1xi32>
// WRONG-NEXT: %6 = arith.addi %arg2, %5 : i32
// WRONG-NEXT: affine.store %6, %cast[%arg3, %arg4 * 2] : memref<?x5xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
