// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -4611686018427387904, got 4611686018427387904
// cause: index.ceildivs folder
// bug: The folder negates the smallest index, so ceildivs gets the wrong sign.
// source: https://github.com/llvm/llvm-project/pull/223127
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main() -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = arith.constant 2 : index
  %2 = index.ceildivs %0, %1
  return %2 : index
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> index {
// WRONG-NEXT: %idx4611686018427387904 = index.constant 4611686018427387904
// WRONG-NEXT: return %idx4611686018427387904 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
