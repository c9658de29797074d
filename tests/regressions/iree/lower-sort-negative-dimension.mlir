// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir 'iree_linalg_ext.sort' op dimension must be within (0, 2]
// cause: mlir::iree_compiler::stablehlo::SortOpConversion
// bug: The lowering of sort passes on a negative dimension, which is the default, and which iree_linalg_ext.sort forbids.
// source: https://github.com/iree-org/iree/issues/7090
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1x1xf32>, %arg1: tensor<i1>) -> tensor<1x1xf32> {
  %0 = "stablehlo.sort"(%arg0) ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    stablehlo.return %arg1 : tensor<i1>
  }) : (tensor<1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
