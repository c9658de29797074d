// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(linalg-detensorize))' %s | FileCheck %s
// symptom: invalid-ir reference to block defined in another region
// cause: mlir::simplifyRegions
// bug: linalg-detensorize erases a block that a loop still branches to.
// source: https://github.com/llvm/llvm-project/issues/102577
// pipeline: builtin.module(func.func(linalg-detensorize))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: i32, %arg1: i32, %arg2: tensor<1xi32>) -> i32 {
  cf.br ^bb1(%arg1, %arg2, %arg2 : i32, tensor<1xi32>, tensor<1xi32>)
^bb1(%arg3: i32, %arg4: tensor<1xi32>, %arg5: tensor<1xi32>):
  cf.br ^bb1(%arg0, %arg5, %arg5 : i32, tensor<1xi32>, tensor<1xi32>)
}

// It succeeds, and prints something:
// CHECK: {{.}}
