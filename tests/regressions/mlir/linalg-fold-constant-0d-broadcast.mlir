// RUN: mlir-opt-22 --pass-pipeline='builtin.module(linalg-fuse-elementwise-ops)' %s | FileCheck %s
// symptom: crash SIGSEGV in libMLIR.so.22.1+0x3ab54c0 < libMLIR.so.22.1+0x61bee40 < mlir::PatternApplicator::matchAndRewrite
// cause: FoldConstantTranspose
// bug: The folder of constant transposes crashes on a broadcast of rank 0.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(linalg-fuse-elementwise-ops)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = arith.constant dense<1.0> : tensor<f32>
  %1 = linalg.broadcast ins(%0 : tensor<f32>) outs(%arg0 : tensor<f32>) dimensions = []
  return %1 : tensor<f32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
