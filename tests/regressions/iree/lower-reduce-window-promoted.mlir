// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: invalid-ir 'linalg.yield' op type of yield operand 1 ('bf16') doesn't match the element type of the enclosing linalg.generic op ('f32')
// cause: mlir::stablehlo::ReduceWindowOpOnTensorsGenericConversion
// bug: The lowering of reduce_window does not convert inputs to the wider element type of the body.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<bf16>, %arg1: tensor<bf16>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>, %arg5: tensor<i32>, %arg6: tensor<1x1x1xi32>, %arg7: tensor<1x1x1xi32>) -> tensor<1x1x1xf32> {
  %0 = stablehlo.reshape %arg1 : (tensor<bf16>) -> tensor<1x1x1xbf16>
  %1, %2, %3 = "stablehlo.reduce_window"(%0, %arg7, %arg6, %arg0, %arg2, %arg5) ({
  ^bb0(%arg8: tensor<f32>, %arg9: tensor<i32>, %arg10: tensor<i32>, %arg11: tensor<f32>, %arg12: tensor<i32>, %arg13: tensor<i32>):
    stablehlo.return %arg11, %arg3, %arg4 : tensor<f32>, tensor<i32>, tensor<i32>
  }) {window_dimensions = array<i64: 1, 1, 1>, padding = dense<0> : tensor<3x2xi64>, base_dilations = array<i64: 1, 1, 1>, window_dilations = array<i64: 1, 1, 1>} : (tensor<1x1x1xbf16>, tensor<1x1x1xi32>, tensor<1x1x1xi32>, tensor<bf16>, tensor<i32>, tensor<i32>) -> (tensor<1x1x1xf32>, tensor<1x1x1xi32>, tensor<1x1x1xi32>)
  return %1 : tensor<1x1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
