// RUN: mlir-opt-22 --pass-pipeline='builtin.module(buffer-results-to-out-params{modify-public-functions=true hoist-static-allocs=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0.0, got an element that was never written
// cause: libMLIR.so.22.1+0x3282210
// bug: Hoisting static allocations takes a realloc for an alloc, and loses the contents.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(buffer-results-to-out-params{modify-public-functions=true hoist-static-allocs=true})
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<1xf32>
func.func @main(%arg0: memref<1xf32>) -> memref<1xf32> {
  %0 = memref.realloc %arg0 : memref<1xf32> to memref<1xf32>
  return %0 : memref<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<1xf32>, %arg1: memref<1xf32>) {
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
