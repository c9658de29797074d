// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})' %s | FileCheck %s
// symptom: invalid-ir type mismatch for bb argument #1 of successor #1
// cause: mlir::bufferization::bufferizeOp
// bug: Only the first of several edges to one block is bufferized.
// source: https://github.com/llvm/llvm-project/pull/214368
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xi32>, %arg1: i32, %arg2: tensor<1xi32>, %arg3: i32) {
  cf.switch %arg3 : i32, [default: ^bb1(%arg3, %arg2 : i32, tensor<1xi32>), -7: ^bb1(%arg1, %arg0 : i32, tensor<1xi32>), 0: ^bb1(%arg1, %arg0 : i32, tensor<1xi32>)]
^bb1(%arg4: i32, %arg5: tensor<1xi32>):
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
