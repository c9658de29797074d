// RUN: heir-opt --pass-pipeline='builtin.module(linalg-canonicalizations)' %s | FileCheck %s
// symptom: invalid-ir 'tensor.splat' op incorrect number of dynamic sizes, has 0, expected 1
// cause: mlir::heir::LinalgGenericToElementwise
// bug: A generic that yields a scalar becomes a splat without its dynamic sizes.
// source: not searched
// pipeline: builtin.module(linalg-canonicalizations)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<?xi32>, %arg1: i32) -> tensor<?xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<?xi32>) {
  ^bb0(%arg2: i32):
    linalg.yield %arg1 : i32
  } -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
