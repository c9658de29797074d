// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize)' %s | FileCheck %s
// symptom: invalid-ir expected result type to be 'memref<1x1x1xf32, strided<[1, 2, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<1x1xf32, strided<[1, 2]>>'
// cause: mlir::bufferization::OneShotAnalysisState::findDefinitionsCached
// bug: A rank-reducing slice is bufferized to a subview with strides that the verifier rejects.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main() {
  %0 = arith.constant dense<1.0> : tensor<1x1x1xf32>
  %1 = tensor.extract_slice %0[0, 0, 0] [1, 1, 1] [1, 2, 1] : tensor<1x1x1xf32> to tensor<1x1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
