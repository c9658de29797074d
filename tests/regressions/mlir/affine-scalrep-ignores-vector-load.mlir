// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-scalrep))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1: expected 1, got 0
// cause: mlir::affine::checkMemrefAccessDependence
// bug: A store is removed as dead, though a vector load reads it through a later lane.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-scalrep))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : tensor<1x2xi32>
// input: 1 : i32
func.func @main(%arg0: memref<1x2xi32>, %arg1: i32) -> vector<2xi32> {
  affine.store %arg1, %arg0[0, 1] : memref<1x2xi32>
  %0 = affine.vector_load %arg0[0, 0] : memref<1x2xi32>, vector<2xi32>
  affine.store %arg1, %arg0[0, 1] : memref<1x2xi32>
  return %0 : vector<2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1x2xi32>, %arg1: i32) -> vector<2xi32> {
// WRONG-NEXT: %0 = affine.vector_load %arg0[0, 0] : memref<1x2xi32>, vector<2xi32>
// WRONG-NEXT: affine.store %arg1, %arg0[0, 1] : memref<1x2xi32>
// WRONG-NEXT: return %0 : vector<2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
