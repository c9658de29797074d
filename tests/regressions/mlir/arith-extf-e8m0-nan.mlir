// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0x7FC00000, got 0x7F800000
// cause: arith.extf folder
// exotic: a float of an unusual width
// bug: Extending an f8E8M0FNU NaN folds to infinity.
// source: https://github.com/llvm/llvm-project/pull/214919
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main() -> vector<1xf32> {
  %0 = arith.constant dense<0xFF> : vector<1xf8E8M0FNU>
  %1 = arith.extf %0 : vector<1xf8E8M0FNU> to vector<1xf32>
  return %1 : vector<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> vector<1xf32> {
// WRONG-NEXT: %cst = arith.constant dense<0x7F800000> : vector<1xf32>
// WRONG-NEXT: return %cst : vector<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
