// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::bufferization::BufferizationOptions::isOpAllowed < mlir::bufferization::BufferizationOptions::dynCastBufferizableOp < libMLIR.so.22.1+0x5d9f970
// cause: mlir::bufferization::BufferizationOptions::isOpAllowed
// bug: Bufferization crashes on a vector.mask that masks no op.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<1xi1>, %arg1: tensor<1xf32>) {
  %0 = vector.mask %arg0 {
    vector.yield %arg1 : tensor<1xf32>
  } : vector<1xi1> -> tensor<1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
