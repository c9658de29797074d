// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-global-opt-propagate-linalg-transpose))' %s | FileCheck %s
// symptom: invalid-ir 'linalg.yield' op expected number of yield values (2) to match the number of inits / outs operands of the enclosing LinalgOp (1)
// cause: mlir::iree_compiler::GlobalOptimization::FuseTransposeWithProducerLinalgOp
// bug: Propagating a transpose through a linalg.generic with two results keeps one output and both yielded values.
// source: no report found
// pipeline: builtin.module(func.func(iree-global-opt-propagate-linalg-transpose))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x1x1xf32>, %arg1: f32, %arg2: f32, %arg3: tensor<1x1x1xf32>, %arg4: tensor<1x1x1xf32>, %arg5: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %0, %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<1x1x1xf32>) outs(%arg5, %arg0 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
  ^bb0(%arg6: f32, %arg7: f32, %arg8: f32):
    linalg.yield %arg1, %arg2 : f32, f32
  } -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>)
  %2 = linalg.transpose ins(%1 : tensor<1x1x1xf32>) outs(%arg4 : tensor<1x1x1xf32>) permutation = [2, 0, 1]
  return %2 : tensor<1x1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
