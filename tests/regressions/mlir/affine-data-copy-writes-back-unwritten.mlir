// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-data-copy-generate))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 1, lane 2 at [0, 2]: expected 0, got an element that was never written
// cause: mlir::affine::replaceAllMemRefUsesWith
// bug: A fast buffer is copied back in full, though the loop that writes it may not run.
// source: not searched
// pipeline: builtin.module(func.func(affine-data-copy-generate))
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<4x4xi32>
// input: dense<0> : tensor<1x3xi32>
// input: 1 : i32
// input: 0 : index
// input: 4 : index
func.func @main(%arg0: memref<4x4xi32>, %arg1: memref<1x3xi32>, %arg2: i32, %arg3: index, %arg4: index) -> i32 {
  %0 = affine.load %arg0[3, 3] : memref<4x4xi32>
  affine.if affine_set<()[s0, s1] : ((s1 + s0) - 2 >= 0, s0 - 3 >= 0)>()[%arg4, %arg3] {
    affine.yield
  } else {
    affine.for %arg5 = 0 to 3 {
      affine.store %arg2, %arg1[%arg5 mod 1, ((%arg5 * -1) + %arg5) + 2] : memref<1x3xi32>
      affine.yield
    }
    affine.yield
  }
  return %0 : i32
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<() -> (3)>
// WRONG-NEXT: #map1 = affine_map<(d0) -> (0)>
// WRONG-NEXT: #map2 = affine_map<(d0) -> (2)>
// WRONG-NEXT: #set = affine_set<()[s0, s1] : (s0 + s1 - 2 >= 0, s0 - 3 >= 0)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<4x4xi32>, %arg1: memref<1x3xi32>, %arg2: i32, %arg3: index, %arg4: index) -> i32 {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %c3 = arith.constant 3 : index
// WRONG-NEXT: %c3_0 = arith.constant 3 : index
// WRONG-NEXT: %c2_1 = arith.constant 2 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0_2 = arith.constant 0 : index
// WRONG-NEXT: %c3_3 = arith.constant 3 : index
// WRONG-NEXT: %c3_4 = arith.constant 3 : index
// WRONG-NEXT: %c1_5 = arith.constant 1 : index
// WRONG-NEXT: %c0_6 = arith.constant 0 : index
// WRONG-NEXT: %c0_7 = arith.constant 0 : index
// WRONG-NEXT: %alloc = memref.alloc() : memref<1x1xi32, 1>
// WRONG-NEXT: %0 = affine.load %arg0[3, 3] : memref<4x4xi32>
// WRONG-NEXT: affine.store %0, %alloc[0, 0] : memref<1x1xi32, 1>
// WRONG-NEXT: %alloc_8 = memref.alloc() : memref<1x1xi32, 1>
// WRONG-NEXT: %1 = affine.apply #map()
// WRONG-NEXT: %2 = affine.apply #map()
// WRONG-NEXT: %3 = affine.load %alloc[0, 0] : memref<1x1xi32, 1>
// WRONG-NEXT: affine.if #set()[%arg4, %arg3] {
// WRONG-NEXT: } else {
// WRONG-NEXT: affine.for %arg5 = 0 to 3 {
// WRONG-NEXT: %5 = affine.apply #map1(%arg5)
// WRONG-NEXT: %6 = affine.apply #map2(%arg5)
// WRONG-NEXT: affine.store %arg2, %alloc_8[0, 0] : memref<1x1xi32, 1>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %4 = affine.load %alloc_8[0, 0] : memref<1x1xi32, 1>
// WRONG-NEXT: affine.store %4, %arg1[0, 2] : memref<1x3xi32>
// WRONG-NEXT: memref.dealloc %alloc_8 : memref<1x1xi32, 1>
// WRONG-NEXT: memref.dealloc %alloc : memref<1x1xi32, 1>
// WRONG-NEXT: return %3 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
