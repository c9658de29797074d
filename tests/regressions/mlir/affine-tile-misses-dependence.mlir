// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-loop-tile{tile-size=2}))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 0, lane 0: expected 6.0, got 5.0
// cause: mlir::affine::isTilingValid
// bug: A nest is tiled although subscripts with `floordiv` and `mod` carry a dependence that forbids it.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-loop-tile{tile-size=2}))
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<2xf32>
// input: 1.0 : f32
func.func @main(%arg0: memref<2xf32>, %arg1: f32) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg3 floordiv 2] : memref<2xf32>
      %1 = arith.addf %arg1, %0 : f32
      affine.store %1, %arg0[%arg3 mod 2] : memref<2xf32>
      affine.yield
    }
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0)>
// WRONG-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<2xf32>, %arg1: f32) {
// WRONG-NEXT: affine.for %arg2 = 0 to 2 step 2 {
// WRONG-NEXT: affine.for %arg3 = 0 to 4 step 2 {
// WRONG-NEXT: affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
// WRONG-NEXT: affine.for %arg5 = #map(%arg3) to #map1(%arg3) {
// WRONG-NEXT: %0 = affine.load %arg0[%arg5 floordiv 2] : memref<2xf32>
// WRONG-NEXT: %1 = arith.addf %arg1, %0 : f32
// WRONG-NEXT: affine.store %1, %arg0[%arg5 mod 2] : memref<2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
