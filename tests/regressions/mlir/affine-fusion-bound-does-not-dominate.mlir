// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-loop-tile),affine-loop-fusion)' %s | FileCheck %s
// symptom: invalid-ir operand #0 does not dominate this use
// cause: mlir::affine::sinkSequentialLoops
// bug: Fusing tiled loops leaves an inner loop whose bound is a counter that is not in scope.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-loop-tile),affine-loop-fusion)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<?xi32>, %arg1: tensor<?x?xi32>, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: tensor<?xi32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg2, %arg1 : tensor<?xi32>, i32, tensor<?x?xi32>) outs(%arg0 : tensor<?xi32>) {
  ^bb0(%arg6: i32, %arg7: i32, %arg8: i32, %arg9: i32):
    linalg.yield %arg4 : i32
  } -> tensor<?xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%0, %arg0 : tensor<?xi32>, tensor<?xi32>) outs(%arg5 : tensor<?xi32>) {
  ^bb0(%arg10: i32, %arg11: i32, %arg12: i32):
    linalg.yield %arg3 : i32
  } -> tensor<?xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
