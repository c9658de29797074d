// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -3.25, got 0.0
// cause: math.clampf nameless pattern
// bug: The expansion of clampf takes the minimum with the lower bound and the maximum with the upper one.
// source: not searched
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : vector<1xf32>
// input: dense<-3.25> : vector<1xf32>
func.func @main(%arg0: vector<1xf32>, %arg1: vector<1xf32>) -> vector<1xf32> {
  %0 = math.clampf %arg1 to [%arg1, %arg0] : vector<1xf32>
  return %0 : vector<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xf32>, %arg1: vector<1xf32>) -> vector<1xf32> {
// WRONG-NEXT: %0 = arith.maximumf %arg1, %arg0 : vector<1xf32>
// WRONG-NEXT: return %0 : vector<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
