// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0.0 +- 1.2e-38, got 0x7FC00000
// cause: math.atan2 folder
// bug: atan2(0, 0) folds to NaN, where IEEE 754 and the lowered code give 0.
// source: https://github.com/openxla/xla/issues/44705
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main() -> vector<1xf32> {
  %0 = arith.constant dense<0.0> : vector<1xf32>
  %1 = math.atan2 %0, %0 : vector<1xf32>
  return %1 : vector<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> vector<1xf32> {
// WRONG-NEXT: %cst = arith.constant dense<0x7FC00000> : vector<1xf32>
// WRONG-NEXT: return %cst : vector<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
