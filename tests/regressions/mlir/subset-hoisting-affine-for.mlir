// RUN: mlir-opt-22 --pass-pipeline='builtin.module(loop-invariant-subset-hoisting)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::RewriterBase::replaceAllUsesWith < mlir::hoistLoopInvariantSubsets < mlir::detail::walk<mlir::ForwardIterator>
// cause: mlir::hoistLoopInvariantSubsets
// bug: Hoisting a slice out of an affine loop crashes.
// source: no report found
// pipeline: builtin.module(loop-invariant-subset-hoisting)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) {
  %0 = affine.for %arg2 = 0 to 5 step 3 iter_args(%arg3 = %arg0) -> (tensor<1xi32>) {
    %1 = tensor.extract_slice %arg3[0] [1] [1] : tensor<1xi32> to tensor<1xi32>
    %2 = tensor.insert_slice %arg1 into %arg3[0] [1] [1] : tensor<1xi32> into tensor<1xi32>
    affine.yield %2 : tensor<1xi32>
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
