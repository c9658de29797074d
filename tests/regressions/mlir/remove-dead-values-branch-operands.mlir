// RUN: mlir-opt-22 --pass-pipeline='builtin.module(remove-dead-values)' %s | FileCheck %s
// symptom: invalid-ir branch has 0 operands for successor #0, but target block has 1
// cause: mlir::arith::CmpIOp::fold
// bug: remove-dead-values leaves a branch and its target with different numbers of values.
// source: https://github.com/llvm/llvm-project/issues/217015
// pipeline: builtin.module(remove-dead-values)
// target: mlir@22
// reproduces: mlir@20 mlir@22
func.func @main(%arg0: i32, %arg1: tensor<1xf32>) {
  %0 = arith.constant 1 : i32
  cf.br ^bb1(%0, %arg1 : i32, tensor<1xf32>)
^bb1(%arg2: i32, %arg3: tensor<1xf32>):
  %1 = arith.cmpi slt, %arg2, %0 : i32
  cf.cond_br %1, ^bb2, ^bb3(%arg3 : tensor<1xf32>)
^bb2:
  cf.br ^bb1(%arg0, %arg3 : i32, tensor<1xf32>)
^bb3(%arg4: tensor<1xf32>):
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
