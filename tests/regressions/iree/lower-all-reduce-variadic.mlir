// RUN: iree-opt --pass-pipeline='builtin.module(iree-stablehlo-input-transformation-pipeline)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::iree_compiler::stablehlo::scalarToTensor < mlir::OperationConverter::applyConversion < applyConversion
// cause: mlir::iree_compiler::stablehlo::LinalgExtRegionHLOOpConversion<mlir::stablehlo::AddOp>
// bug: The lowering of an all_reduce with two operands crashes.
// source: no report found
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %0, %1 = "stablehlo.all_reduce"(%arg0, %arg0) ({
  ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
    %2 = stablehlo.add %arg1, %arg2 : tensor<f32>
    stablehlo.return %2 : tensor<f32>
  }) {replica_groups = dense<0> : tensor<1x1xi64>} : (tensor<1xf32>, tensor<1xf32>) -> (tensor<1xf32>, tensor<1xf32>)
  return %1 : tensor<1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
