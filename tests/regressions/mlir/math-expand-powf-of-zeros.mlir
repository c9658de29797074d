// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0 +- 3.8e-06, got 0xFFC00000
// cause: math.powf nameless pattern
// bug: The expansion of powf gives NaN for 0 to the power 0.
// source: https://github.com/llvm/llvm-project/issues/118945
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
// input: 0.0 : f32
// input: 0.0 : f32
func.func @main(%arg0: f32, %arg1: f32) -> f32 {
  %0 = math.powf %arg1, %arg0 : f32
  return %0 : f32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: f32, %arg1: f32) -> f32 {
// WRONG-NEXT: %0 = math.log %arg1 : f32
// WRONG-NEXT: %1 = arith.mulf %arg0, %0 : f32
// WRONG-NEXT: %2 = math.exp %1 : f32
// WRONG-NEXT: return %2 : f32
// WRONG-NEXT: }
// WRONG-NEXT: }
