// RUN: mlir-opt-22 --pass-pipeline='builtin.module(buffer-results-to-out-params{modify-public-functions=true hoist-static-allocs=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0.0, got an element that was never written
// bug: A returned `bufferization.clone` is taken for a plain allocation, and its copy is lost.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(buffer-results-to-out-params{modify-public-functions=true hoist-static-allocs=true})
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<1xf32>
func.func @main(%arg0: memref<1xf32>) -> memref<1xf32> {
  %0 = bufferization.clone %arg0 : memref<1xf32> to memref<1xf32>
  return %0 : memref<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1xf32>, %arg1: memref<1xf32>) {
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
