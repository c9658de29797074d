// RUN: mlir-opt-22 --pass-pipeline='builtin.module(tosa-to-arith{include-apply-rescale=true})' %s | FileCheck %s
// symptom: invalid-ir 'arith.extui' op failed to verify that input and output have the same tensor dimensions
// cause: ApplyScaleGenericOpConverter
// bug: The lowering of apply_scale builds casts whose shapes differ where the result is dynamic.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(tosa-to-arith{include-apply-rescale=true})
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<1xi8>, %arg1: tensor<1xi32>, %arg2: tensor<1xi8>) {
  %0 = "tosa.apply_scale"(%arg2, %arg1, %arg0) {rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
