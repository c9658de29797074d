// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-scf-to-cf)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: IndexSwitchLowering
// bug: The lowering of index_switch cuts its cases to 32 bits.
// source: https://github.com/llvm/llvm-project/issues/111589
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(convert-scf-to-cf)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: 0 : index
// input: 0 : i32
// input: 1 : i32
func.func @main(%arg0: index, %arg1: i32, %arg2: i32) -> i32 {
  %0 = scf.index_switch %arg0 -> i32
  case 4294967296 {
    scf.yield %arg2 : i32
  }
  default {
    scf.yield %arg1 : i32
  }
  return %0 : i32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: index, %arg1: i32, %arg2: i32) -> i32 {
// WRONG-NEXT: %0 = arith.index_cast %arg0 : index to i32
// WRONG-NEXT: cf.switch %0 : i32, [
// WRONG-NEXT: default: ^bb2,
// WRONG-NEXT: 0: ^bb1
// WRONG-NEXT: ]
// WRONG-NEXT: ^bb1:  // pred: ^bb0
// WRONG-NEXT: cf.br ^bb3(%arg2 : i32)
// WRONG-NEXT: ^bb2:  // pred: ^bb0
// WRONG-NEXT: cf.br ^bb3(%arg1 : i32)
// WRONG-NEXT: ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
// WRONG-NEXT: return %1 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
