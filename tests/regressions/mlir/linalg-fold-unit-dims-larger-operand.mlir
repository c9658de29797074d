// RUN: mlir-opt-22 --pass-pipeline='builtin.module(linalg-fold-unit-extent-dims)' %s | FileCheck %s
// symptom: invalid-ir 'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 2, but found 3
// cause: DropUnitDims
// bug: Dropping a unit loop from a sum of loops leaves an operand that is larger than the loop that indexes it.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(linalg-fold-unit-extent-dims)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<2x1x2x1xf32>, %arg1: tensor<2x1x2x1xf32>, %arg2: tensor<3xf32>, %arg3: tensor<2x1x2x1xf32>) -> tensor<2x1x2x1xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d3 * 1 + d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg3, %arg2, %arg1 : tensor<2x1x2x1xf32>, tensor<3xf32>, tensor<2x1x2x1xf32>) outs(%arg0 : tensor<2x1x2x1xf32>) {
  ^bb0(%arg4: f32, %arg5: f32, %arg6: f32, %arg7: f32):
    linalg.yield %arg6 : f32
  } -> tensor<2x1x2x1xf32>
  return %0 : tensor<2x1x2x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
