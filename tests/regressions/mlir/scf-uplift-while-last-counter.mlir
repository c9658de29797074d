// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-scf-uplift-while-to-for))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got -1
// cause: UpliftWhileOp
// bug: A while loop that is raised to a for loop returns its counter one step short.
// source: https://github.com/llvm/llvm-project/issues/219616
// pipeline: builtin.module(func.func(test-scf-uplift-while-to-for))
// target: mlir@22
// reproduces: mlir@19 mlir@22
// input: 1 : i32
// input: 0 : i32
// input: 0 : i32
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %0 = scf.while (%arg3 = %arg1) : (i32) -> i32 {
    %1 = arith.cmpi sgt, %arg2, %arg3 : i32
    scf.condition(%1) %arg3 : i32
  } do {
  ^bb0(%arg4: i32):
    %2 = arith.addi %arg4, %arg0 : i32
    scf.yield %2 : i32
  }
  return %0 : i32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: %0 = arith.subi %arg0, %c1_i32 : i32
// WRONG-NEXT: %1 = arith.subi %arg2, %arg1 : i32
// WRONG-NEXT: %2 = arith.addi %1, %0 : i32
// WRONG-NEXT: %3 = arith.divsi %2, %arg0 : i32
// WRONG-NEXT: %4 = arith.subi %3, %c1_i32 : i32
// WRONG-NEXT: %5 = arith.muli %4, %arg0 : i32
// WRONG-NEXT: %6 = arith.addi %arg1, %5 : i32
// WRONG-NEXT: return %6 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
