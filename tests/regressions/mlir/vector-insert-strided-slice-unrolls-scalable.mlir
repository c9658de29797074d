// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-llvm)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 3 at [1, 1]: expected 1, got 0
// cause: ConvertSameRankInsertStridedSliceIntoShuffle
// exotic: a scalable vector
// bug: The lowering of insert_strided_slice copies a leading scalable dimension as if vscale were 1.
// source: no report found
// pipeline: builtin.module(convert-vector-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
// vscale: 2
func.func @main() -> vector<[1]x2xi32> {
  %0 = arith.constant dense<0> : vector<[1]x2xi32>
  %1 = arith.constant dense<1> : vector<[1]x1xi32>
  %2 = vector.insert_strided_slice %1, %0 {offsets = [0, 1], strides = [1, 1]} : vector<[1]x1xi32> into vector<[1]x2xi32>
  return %2 : vector<[1]x2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> vector<[1]x2xi32> {
// WRONG-NEXT: %cst = arith.constant dense<0> : vector<[1]x2xi32>
// WRONG-NEXT: %cst_0 = arith.constant dense<[0, 1]> : vector<2xi32>
// WRONG-NEXT: %0 = vector.insert %cst_0, %cst [0] : vector<2xi32> into vector<[1]x2xi32>
// WRONG-NEXT: return %0 : vector<[1]x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
