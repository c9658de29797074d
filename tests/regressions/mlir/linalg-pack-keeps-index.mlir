// RUN: mlir-opt-22 --pass-pipeline='builtin.module(transform-interpreter)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1 at [0, 1]: expected 1, got 0
// cause: transform.structured.pack
// bug: Packing splits a loop, and leaves `linalg.index` counting only the outer part.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(transform-interpreter)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<4x3xindex>
// input: dense<0> : tensor<index>
// input: dense<0> : tensor<4xindex>
module attributes {transform.with_named_sequence} {
  func.func @main(%arg0: tensor<4x3xindex>, %arg1: tensor<index>, %arg2: tensor<4xindex>) -> tensor<4x3xindex> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg1 : tensor<4xindex>, tensor<index>) outs(%arg0 : tensor<4x3xindex>) attrs = {scheduled} {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      %1 = linalg.index 1 : index
      linalg.yield %1 : index
    } -> tensor<4x3xindex>
    return %0 : tensor<4x3xindex>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {scheduled} in %root : (!transform.any_op) -> (!transform.any_op)
    %1 = transform.structured.pack %0 packed_sizes = [0, 3] : (!transform.any_op) -> (!transform.any_op)
    transform.yield
  }
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1, d2) -> (d0)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1, d2) -> ()>
// WRONG-NEXT: #map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// WRONG-NEXT: module attributes {transform.with_named_sequence} {
// WRONG-NEXT: func.func @main(%arg0: tensor<4x3xindex>, %arg1: tensor<index>, %arg2: tensor<4xindex>) -> tensor<4x3xindex> {
// WRONG-NEXT: %0 = tensor.empty() : tensor<4x1x3xindex>
// WRONG-NEXT: %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [3] into %0 : tensor<4x3xindex> -> tensor<4x1x3xindex>
// WRONG-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %arg1 : tensor<4xindex>, tensor<index>) outs(%pack : tensor<4x1x3xindex>) {
// WRONG-NEXT: ^bb0(%in: index, %in_0: index, %out: index):
// WRONG-NEXT: %2 = linalg.index 1 : index
// WRONG-NEXT: linalg.yield %2 : index
// WRONG-NEXT: } -> tensor<4x1x3xindex>
// WRONG-NEXT: %unpack = linalg.unpack %1 inner_dims_pos = [1] inner_tiles = [3] into %arg0 : tensor<4x1x3xindex> -> tensor<4x3xindex>
// WRONG-NEXT: return %unpack : tensor<4x3xindex>
// WRONG-NEXT: }
// WRONG-NEXT: transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
// WRONG-NEXT: %0 = transform.structured.match attributes {scheduled} in %arg0 : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: %1 = transform.structured.pack %0 packed_sizes = [0, 3] : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: transform.yield
// WRONG-NEXT: }
// WRONG-NEXT: }
