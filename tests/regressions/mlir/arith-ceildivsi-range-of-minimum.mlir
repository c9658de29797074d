// RUN: mlir-opt-22 --pass-pipeline='builtin.module(int-range-optimizations)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -1, got 1
// cause: MaterializeKnownConstantValues
// bug: Range inference gives ceildivsi of the smallest integer the wrong sign.
// source: https://github.com/llvm/llvm-project/pull/215696
// pipeline: builtin.module(int-range-optimizations)
// target: mlir@22
// reproduces: mlir@16 mlir@20 mlir@21 mlir@22
func.func @main() -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = arith.constant 9223372036854775807 : index
  %2 = arith.ceildivsi %0, %1 : index
  return %2 : index
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> index {
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: return %c1 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
