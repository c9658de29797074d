// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 2, got 1
// cause: math.ctlz nameless pattern
// exotic: an integer of an unusual width
// bug: The expansion of ctlz miscounts when the width is not a power of two.
// source: no report found
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
// input: dense<1> : vector<1xi3>
func.func @main(%arg0: vector<1xi3>) -> vector<1xi3> {
  %0 = math.ctlz %arg0 : vector<1xi3>
  return %0 : vector<1xi3>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xi3>) -> vector<1xi3> {
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<1xi3>
// WRONG-NEXT: %cst_0 = arith.constant dense<0> : vector<1xi3>
// WRONG-NEXT: %cst_1 = arith.constant dense<3> : vector<1xi3>
// WRONG-NEXT: %0 = arith.cmpi ule, %arg0, %cst_1 : vector<1xi3>
// WRONG-NEXT: %1 = arith.select %0, %cst, %cst_0 : vector<1xi1>, vector<1xi3>
// WRONG-NEXT: %2 = arith.cmpi eq, %arg0, %cst_0 : vector<1xi3>
// WRONG-NEXT: %3 = arith.select %2, %cst_1, %1 : vector<1xi1>, vector<1xi3>
// WRONG-NEXT: return %3 : vector<1xi3>
// WRONG-NEXT: }
// WRONG-NEXT: }
