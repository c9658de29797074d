// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})' %s | FileCheck %s
// symptom: crash stack overflow in libMLIR.so.22.1+0x32367b0 < mlir::bufferization::AnalysisState::findValueInReverseUseDefChain < mlir::bufferization::detail::defaultResultBufferizesToMemoryWrite
// cause: mlir::bufferization::detail::getCallerOpOperands
// bug: The analysis of one-shot-bufferize recurses without end on an execute_region in a loop of blocks.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xi32>, %arg1: i32, %arg2: i32) {
  cf.br ^bb1(%arg2, %arg0, %arg0 : i32, tensor<1xi32>, tensor<1xi32>)
^bb1(%arg3: i32, %arg4: tensor<1xi32>, %arg5: tensor<1xi32>):
  %0 = scf.execute_region -> (tensor<1xi32>) {
    scf.yield %arg5 : tensor<1xi32>
  }
  cf.br ^bb1(%arg1, %arg5, %0 : i32, tensor<1xi32>, tensor<1xi32>)
}

// It succeeds, and prints something:
// CHECK: {{.}}
