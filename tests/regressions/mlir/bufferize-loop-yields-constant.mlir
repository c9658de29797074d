// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in vector.transfer_write: a write to a constant
// cause: libMLIR.so.22.1+0x329c8d0
// bug: A loop that yields a constant has its result written in place.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0.0> : vector<1x1xf32>
// input: 0 : index
// input: 0 : index
// input: dense<0.0> : tensor<1x1xf32>
// input: 0 : index
// input: -1 : index
// input: 1 : index
func.func @main(%arg0: vector<1x1xf32>, %arg1: index, %arg2: index, %arg3: tensor<1x1xf32>, %arg4: index, %arg5: index, %arg6: index) -> tensor<1x1xf32> {
  %0 = scf.for %arg7 = %arg5 to %arg4 step %arg6 iter_args(%arg8 = %arg3) -> (tensor<1x1xf32>) {
    %1 = arith.constant dense<1.0> : tensor<1x1xf32>
    scf.yield %1 : tensor<1x1xf32>
  }
  %2 = vector.transfer_write %arg0, %0[%arg2, %arg1] {in_bounds = [false, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<1x1xf32>, tensor<1x1xf32>
  return %2 : tensor<1x1xf32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1) -> (d1, d0)>
// WRONG-NEXT: module {
// WRONG-NEXT: memref.global "private" constant @__constant_1x1xf32 : memref<1x1xf32> = dense<1.000000e+00> {alignment = 64 : i64}
// WRONG-NEXT: func.func @main(%arg0: vector<1x1xf32>, %arg1: index, %arg2: index, %arg3: tensor<1x1xf32>, %arg4: index, %arg5: index, %arg6: index) -> tensor<1x1xf32> {
// WRONG-NEXT: %0 = bufferization.to_buffer %arg3 : tensor<1x1xf32> to memref<1x1xf32, strided<[?, ?], offset: ?>>
// WRONG-NEXT: %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x1xf32>
// WRONG-NEXT: memref.copy %0, %alloc : memref<1x1xf32, strided<[?, ?], offset: ?>> to memref<1x1xf32>
// WRONG-NEXT: %1 = scf.for %arg7 = %arg5 to %arg4 step %arg6 iter_args(%arg8 = %alloc) -> (memref<1x1xf32>) {
// WRONG-NEXT: %3 = memref.get_global @__constant_1x1xf32 : memref<1x1xf32>
// WRONG-NEXT: scf.yield %3 : memref<1x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: vector.transfer_write %arg0, %1[%arg2, %arg1] {permutation_map = #map} : vector<1x1xf32>, memref<1x1xf32>
// WRONG-NEXT: %2 = bufferization.to_tensor %1 : memref<1x1xf32> to tensor<1x1xf32>
// WRONG-NEXT: return %2 : tensor<1x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
