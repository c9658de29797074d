// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-loop-invariant-code-motion))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 0, lane 0 at [0, 0]: expected 0, got 1
// cause: libMLIR.so.22.1+0x2db1a10
// bug: A nest of stores is hoisted out of a loop that may never run.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(affine-loop-invariant-code-motion))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : tensor<1x2xi32>
// input: 0 : index
// input: 1 : i32
func.func @main(%arg0: memref<1x2xi32, strided<[5, 1], offset: 2>>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = 0 to affine_map<()[s0] -> (s0)>()[%arg1] step 2 {
    affine.for %arg4 = 0 to 2 {
      affine.store %arg2, %arg0[%arg4 mod 1, %arg4] : memref<1x2xi32, strided<[5, 1], offset: 2>>
      affine.yield
    }
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x2xi32, strided<[5, 1], offset: 2>>, %arg1: index, %arg2: i32) {
// WRONG-NEXT: affine.for %arg3 = 0 to 2 {
// WRONG-NEXT: affine.store %arg2, %arg0[0, %arg3] : memref<1x2xi32, strided<[5, 1], offset: 2>>
// WRONG-NEXT: }
// WRONG-NEXT: affine.for %arg3 = 0 to %arg1 step 2 {
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
