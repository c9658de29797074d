// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got poison
// cause: NarrowElementwise
// bug: Narrowing keeps a shift amount that is too large for the narrower type, so the result is poison.
// source: https://github.com/llvm/llvm-project/issues/218191
// pipeline: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main() -> i64 {
  %0 = arith.constant 1 : i64
  %1 = arith.shrui %0, %0 : i64
  %2 = arith.constant 62 : i64
  %3 = arith.shrui %1, %2 : i64
  return %3 : i64
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> i64 {
// WRONG-NEXT: %c0_i32 = arith.constant 0 : i32
// WRONG-NEXT: %c62_i32 = arith.constant 62 : i32
// WRONG-NEXT: %0 = arith.shrui %c0_i32, %c62_i32 : i32
// WRONG-NEXT: %1 = arith.extui %0 : i32 to i64
// WRONG-NEXT: return %1 : i64
// WRONG-NEXT: }
// WRONG-NEXT: }
