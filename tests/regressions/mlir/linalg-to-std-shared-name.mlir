// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-linalg-to-std)' %s | FileCheck %s
// symptom: invalid-ir 'func.call' op incorrect number of operands for callee
// cause: mlir::linalg::LinalgOpToLibraryCallRewrite
// bug: Two generic ops with different operands are lowered to calls of one function.
// source: not searched
// pipeline: builtin.module(convert-linalg-to-std)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<1x1xi32>, %arg1: memref<1x1xi32>, %arg2: memref<1x1xi32>, %arg3: memref<1x1xi32>, %arg4: memref<1x1xi32>) {
  linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, 0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg2 : memref<1x1xi32>) outs(%arg4 : memref<1x1xi32>) {
  ^bb0(%arg5: i32, %arg6: i32):
    linalg.yield %arg5 : i32
  }
  linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1, %arg4 : memref<1x1xi32>, memref<1x1xi32>, memref<1x1xi32>) outs(%arg3 : memref<1x1xi32>) {
  ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32):
    linalg.yield %arg9 : i32
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
