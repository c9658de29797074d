// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 8, got 11
// cause: mlir::affine::loopUnrollJamByFactor
// bug: Unroll-and-jam starts each copy of a reduction from the initial value, which is then counted several times.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-loop-unroll-jam))
// target: mlir@22
// reproduces: mlir@22
// input: 1 : i32
// input: 1 : i32
func.func @main(%arg0: i32, %arg1: i32) -> i32 {
  %0 = affine.for %arg2 = 0 to 7 iter_args(%arg3 = %arg0) -> (i32) {
    %1 = arith.addi %arg3, %arg1 : i32
    affine.yield %1 : i32
  }
  return %0 : i32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: i32, %arg1: i32) -> i32 {
// WRONG-NEXT: %0 = arith.addi %arg0, %arg1 : i32
// WRONG-NEXT: %1 = arith.addi %arg0, %arg1 : i32
// WRONG-NEXT: %2 = arith.addi %arg0, %arg1 : i32
// WRONG-NEXT: %3 = arith.addi %arg0, %arg1 : i32
// WRONG-NEXT: %4 = arith.addi %0, %3 : i32
// WRONG-NEXT: %5 = arith.addi %4, %2 : i32
// WRONG-NEXT: %6 = arith.addi %5, %1 : i32
// WRONG-NEXT: %7 = affine.for %arg2 = 4 to 7 iter_args(%arg3 = %6) -> (i32) {
// WRONG-NEXT: %8 = arith.addi %arg3, %arg1 : i32
// WRONG-NEXT: affine.yield %8 : i32
// WRONG-NEXT: }
// WRONG-NEXT: return %7 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
