// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -4, got 252
// cause: tosa.mul folder
// bug: The product of two `i8` constants is folded to `i32` with zero extension.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
func.func @main() -> tensor<1xi32> {
  %0 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  %1 = "tosa.const"() {values = dense<-4> : tensor<1xi8>} : () -> tensor<1xi8>
  %2 = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %3 = "tosa.mul"(%1, %0, %2) : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi32>
  return %3 : tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> tensor<1xi32> {
// WRONG-NEXT: %0 = "tosa.const"() <{values = dense<252> : tensor<1xi32>}> : () -> tensor<1xi32>
// WRONG-NEXT: return %0 : tensor<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
