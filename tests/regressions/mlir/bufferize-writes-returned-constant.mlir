// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in linalg.fill: a write to a constant
// bug: A constant that a callee returns is written in place by its caller.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// target: mlir@22
// reproduces: mlir@22
// input: 0.0 : f32
func.func @main(%arg0: f32) -> tensor<1xf32> {
  %0 = func.call @callee() : () -> tensor<1xf32>
  %1 = linalg.fill ins(%arg0 : f32) outs(%0 : tensor<1xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
func.func private @callee() -> tensor<1xf32> {
  %0 = arith.constant dense<1.0> : tensor<1xf32>
  return %0 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: memref.global "private" constant @__constant_1xf32 : memref<1xf32> = dense<1.000000e+00> {alignment = 64 : i64}
// WRONG-NEXT: func.func @main(%arg0: f32) -> memref<1xf32> {
// WRONG-NEXT: %0 = call @callee() : () -> memref<1xf32>
// WRONG-NEXT: linalg.fill ins(%arg0 : f32) outs(%0 : memref<1xf32>)
// WRONG-NEXT: %cast = memref.cast %0 : memref<1xf32> to memref<1xf32, strided<[?], offset: ?>>
// WRONG-NEXT: return %0 : memref<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee() -> memref<1xf32> {
// WRONG-NEXT: %0 = memref.get_global @__constant_1xf32 : memref<1xf32>
// WRONG-NEXT: %cast = memref.cast %0 : memref<1xf32> to memref<1xf32, strided<[?], offset: ?>>
// WRONG-NEXT: return %0 : memref<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
