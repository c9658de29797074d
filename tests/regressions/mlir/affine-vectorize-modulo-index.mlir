// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 1, lane 3 at [0, 3]: expected 0, got poison
// cause: libMLIR.so.22.1+0x2dd03d0
// bug: A load whose index is a modulo of the counter is vectorized as contiguous.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<0> : tensor<3xi32>
// input: dense<0> : tensor<3x4xi32>
func.func @main(%arg0: memref<3xi32>, %arg1: memref<3x4xi32>) {
  affine.for %arg2 = 1 to 3 {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg3 mod 3] : memref<3xi32>
      affine.store %0, %arg1[%arg2 floordiv 2, %arg3] : memref<3x4xi32>
      affine.yield
    }
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0 mod 3)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1) -> (d0 floordiv 2)>
// WRONG-NEXT: #map2 = affine_map<(d0, d1) -> (d1)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: memref<3xi32>, %arg1: memref<3x4xi32>) {
// WRONG-NEXT: affine.for %arg2 = 1 to 3 {
// WRONG-NEXT: affine.for %arg3 = 0 to 4 step 2 {
// WRONG-NEXT: %0 = affine.apply #map(%arg3)
// WRONG-NEXT: %1 = ub.poison : i32
// WRONG-NEXT: %2 = vector.transfer_read %arg0[%0], %1 : memref<3xi32>, vector<2xi32>
// WRONG-NEXT: %3 = affine.apply #map1(%arg2, %arg3)
// WRONG-NEXT: %4 = affine.apply #map2(%arg2, %arg3)
// WRONG-NEXT: vector.transfer_write %2, %arg1[%3, %4] : vector<2xi32>, memref<3x4xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
