// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0, got 0x78
// cause: math.roundeven folder
// exotic: a float of an unusual width
// bug: Rounding an f8E3M4 or f6E2M3FN constant to a whole number folds to a wrong value.
// source: https://github.com/llvm/llvm-project/issues/224353
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main() -> vector<3xf8E3M4> {
  %0 = arith.constant dense<1.0> : vector<3xf8E3M4>
  %1 = math.roundeven %0 : vector<3xf8E3M4>
  return %1 : vector<3xf8E3M4>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> vector<3xf8E3M4> {
// WRONG-NEXT: %cst = arith.constant dense<0x78> : vector<3xf8E3M4>
// WRONG-NEXT: return %cst : vector<3xf8E3M4>
// WRONG-NEXT: }
// WRONG-NEXT: }
