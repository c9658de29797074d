// symptom: wrong-value argument 1, lane 2 at [0, 2]: expected 0, got an element that was never written
// cause: mlir::affine::replaceAllMemRefUsesWith
// bug: A fast buffer is copied back in full, though the loop that writes it may not run.
// source: not searched
// newer-llvm: shows in iree-opt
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
