// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-llvm)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2 at [1, 0]: expected 0, got poison
// cause: BroadcastOpLowering
// exotic: a scalable vector
// bug: The lowering of broadcast fills a leading scalable dimension as if vscale were 1.
// source: https://github.com/llvm/llvm-project/pull/212197
// pipeline: builtin.module(convert-vector-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<0> : vector<2xi32>
// vscale: 2
func.func @main(%arg0: vector<[1]xi32>) -> vector<[1]x[1]xi32> {
  %0 = vector.broadcast %arg0 : vector<[1]xi32> to vector<[1]x[1]xi32>
  return %0 : vector<[1]x[1]xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<[1]xi32>) -> vector<[1]x[1]xi32> {
// WRONG-NEXT: %0 = ub.poison : vector<[1]x[1]xi32>
// WRONG-NEXT: %1 = vector.insert %arg0, %0 [0] : vector<[1]xi32> into vector<[1]x[1]xi32>
// WRONG-NEXT: return %1 : vector<[1]x[1]xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
