// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 6, got 1
// cause: NarrowElementwise
// bug: An unsigned remainder is narrowed to a width that its operands fit only as signed numbers.
// source: no report found
// pipeline: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main() -> vector<1xindex> {
  %0 = arith.constant dense<-5> : vector<1xindex>
  %1 = arith.addi %0, %0 : vector<1xindex>
  %2 = arith.constant dense<7> : vector<1xindex>
  %3 = arith.remui %1, %2 : vector<1xindex>
  return %3 : vector<1xindex>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> vector<1xindex> {
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<1xindex>
// WRONG-NEXT: return %cst : vector<1xindex>
// WRONG-NEXT: }
// WRONG-NEXT: }
