// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in linalg.log: a race between iterations of a parallel loop
// cause: mlir::bufferization::OneShotAnalysisState::findDefinitionsCached
// bug: A `tensor.empty` from outside an `scf.forall` becomes one buffer that all threads write.
// source: not searched
// pipeline: builtin.module(one-shot-bufferize)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<3xf32>
// input: 3 : index
// input: dense<0.0> : tensor<1x1xf32>
// input: dense<0.0> : tensor<1xf32>
// input: 3 : index
func.func @main(%arg0: tensor<?xf32>, %arg1: index, %arg2: tensor<1x1xf32>, %arg3: tensor<1xf32>, %arg4: index) -> tensor<?xf32> {
  %0 = tensor.empty(%arg1) : tensor<?xf32>
  %1 = scf.forall (%arg5) = (0) to (%arg4) step (1) shared_outs(%arg6 = %arg0) -> (tensor<?xf32>) {
    %2 = linalg.log ins(%arg0 : tensor<?xf32>) outs(%0 : tensor<?xf32>) -> tensor<?xf32>
    %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%2, %arg2 : tensor<?xf32>, tensor<1x1xf32>) outs(%arg3 : tensor<1xf32>) {
    ^bb0(%arg7: f32, %arg8: f32, %arg9: f32):
      linalg.yield %arg9 : f32
    } -> tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %3 into %arg6[%arg5] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %1 : tensor<?xf32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1) -> (d0)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1) -> (0, d1)>
// WRONG-NEXT: #map2 = affine_map<(d0, d1) -> (d1)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<?xf32>, %arg1: index, %arg2: tensor<1x1xf32>, %arg3: tensor<1xf32>, %arg4: index) -> tensor<?xf32> {
// WRONG-NEXT: %0 = bufferization.to_buffer %arg2 : tensor<1x1xf32> to memref<1x1xf32, strided<[?, ?], offset: ?>>
// WRONG-NEXT: %1 = bufferization.to_buffer %arg3 : tensor<1xf32> to memref<1xf32, strided<[?], offset: ?>>
// WRONG-NEXT: %2 = bufferization.to_buffer %arg0 : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>>
// WRONG-NEXT: %3 = bufferization.to_buffer %arg0 : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>>
// WRONG-NEXT: %alloc = memref.alloc(%arg1) {alignment = 64 : i64} : memref<?xf32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %dim = memref.dim %3, %c0 : memref<?xf32, strided<[?], offset: ?>>
// WRONG-NEXT: %alloc_0 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
// WRONG-NEXT: memref.copy %3, %alloc_0 : memref<?xf32, strided<[?], offset: ?>> to memref<?xf32>
// WRONG-NEXT: scf.forall (%arg5) in (%arg4) {
// WRONG-NEXT: linalg.log ins(%2 : memref<?xf32, strided<[?], offset: ?>>) outs(%alloc : memref<?xf32>)
// WRONG-NEXT: %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
// WRONG-NEXT: memref.copy %1, %alloc_1 : memref<1xf32, strided<[?], offset: ?>> to memref<1xf32>
// WRONG-NEXT: linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"]} ins(%alloc, %0 : memref<?xf32>, memref<1x1xf32, strided<[?, ?], offset: ?>>) outs(%alloc_1 : memref<1xf32>) {
// WRONG-NEXT: ^bb0(%in: f32, %in_2: f32, %out: f32):
// WRONG-NEXT: linalg.yield %out : f32
// WRONG-NEXT: }
// WRONG-NEXT: %subview = memref.subview %alloc_0[%arg5] [1] [1] : memref<?xf32> to memref<1xf32, strided<[1], offset: ?>>
// WRONG-NEXT: memref.copy %alloc_1, %subview : memref<1xf32> to memref<1xf32, strided<[1], offset: ?>>
// WRONG-NEXT: }
// WRONG-NEXT: %4 = bufferization.to_tensor %alloc_0 : memref<?xf32> to tensor<?xf32>
// WRONG-NEXT: return %4 : tensor<?xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
