// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -4.30000019e+00 +- 1.6e-05, got 0xFFC00000
// cause: math.powf nameless pattern
// bug: fpowi with an exponent that is not a constant is expanded through a logarithm, which gives NaN for a negative base.
// source: https://github.com/llvm/llvm-project/pull/193231
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
// input: dense<-4.30000019e+00> : tensor<1xf32>
// input: dense<1> : tensor<1xi32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xi32>) -> tensor<1xf32> {
  %0 = math.fpowi %arg0, %arg1 : tensor<1xf32>, tensor<1xi32>
  return %0 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xi32>) -> tensor<1xf32> {
// WRONG-NEXT: %0 = arith.sitofp %arg1 : tensor<1xi32> to tensor<1xf32>
// WRONG-NEXT: %1 = math.log %arg0 : tensor<1xf32>
// WRONG-NEXT: %2 = arith.mulf %0, %1 : tensor<1xf32>
// WRONG-NEXT: %3 = math.exp %2 : tensor<1xf32>
// WRONG-NEXT: return %3 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
