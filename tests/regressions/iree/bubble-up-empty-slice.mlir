// RUN: iree-opt --pass-pipeline='builtin.module(iree-dispatch-creation-bubble-up-expand-shapes)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::linalg::computeTileSizes < mlir::linalg::computeAllSliceParameters < mlir::linalg::makeTiledShapes
// cause: mlir::iree_compiler::DispatchCreation::BubbleUpExtract
// exotic: a dimension of size 0
// bug: Moving a slice of size 0 above a linalg.generic crashes in the computation of tile sizes.
// source: no report found
// pipeline: builtin.module(iree-dispatch-creation-bubble-up-expand-shapes)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2x2xi32>) -> tensor<0xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg1, %arg1, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg0 : tensor<2xi32>) {
  ^bb0(%arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32):
    linalg.yield %arg4 : i32
  } -> tensor<2xi32>
  %1 = arith.constant 1 : index
  %2 = tensor.extract_slice %0[1] [0] [%1] : tensor<2xi32> to tensor<0xi32>
  return %2 : tensor<0xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
