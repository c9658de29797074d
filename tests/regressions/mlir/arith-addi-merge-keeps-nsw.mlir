// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got poison
// cause: AddIAddConstant
// bug: Two additions of constants are merged with nsw kept, though the sum of the constants overflows.
// source: https://github.com/llvm/llvm-project/issues/140328
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: -9223372036854775808 : index
func.func @main(%arg0: index) -> index {
  %0 = arith.constant 4611686018427387904 : index
  %1 = arith.addi %arg0, %0 overflow<nsw> : index
  %2 = arith.addi %1, %0 overflow<nsw> : index
  return %2 : index
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: index) -> index {
// WRONG-NEXT: %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// WRONG-NEXT: %0 = arith.addi %arg0, %c-9223372036854775808 overflow<nsw> : index
// WRONG-NEXT: return %0 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
