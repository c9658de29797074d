// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -0.0, got 0.0
// cause: math.ceil nameless pattern
// bug: The expansion of ceil gives +0 for a small negative number.
// source: https://github.com/llvm/llvm-project/issues/218111
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
// input: dense<-1.95312500e-03> : vector<1xf32>
func.func @main(%arg0: vector<1xf32>) -> vector<1xf32> {
  %0 = math.ceil %arg0 : vector<1xf32>
  return %0 : vector<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xf32>) -> vector<1xf32> {
// WRONG-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
// WRONG-NEXT: %cst_0 = arith.constant dense<0.000000e+00> : vector<1xf32>
// WRONG-NEXT: %0 = arith.fptosi %arg0 : vector<1xf32> to vector<1xi64>
// WRONG-NEXT: %1 = arith.sitofp %0 : vector<1xi64> to vector<1xf32>
// WRONG-NEXT: %2 = math.copysign %1, %arg0 : vector<1xf32>
// WRONG-NEXT: %3 = arith.cmpf ogt, %arg0, %2 : vector<1xf32>
// WRONG-NEXT: %4 = arith.select %3, %cst, %cst_0 : vector<1xi1>, vector<1xf32>
// WRONG-NEXT: %5 = arith.addf %2, %4 : vector<1xf32>
// WRONG-NEXT: return %5 : vector<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
