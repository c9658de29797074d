// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-emulate-wide-int{widest-int-supported=16})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 2147483646, got -2
// cause: ConvertIndexCastIntToIndex<mlir::arith::IndexCastOp>
// bug: An emulated index_cast to index drops the high half of the integer.
// source: not searched
// pipeline: builtin.module(arith-emulate-wide-int{widest-int-supported=16})
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: 2147483646 : i32
func.func @main(%arg0: i32) -> index {
  %0 = arith.index_cast %arg0 : i32 to index
  return %0 : index
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<2xi16>) -> index {
// WRONG-NEXT: %0 = vector.extract %arg0[0] : i16 from vector<2xi16>
// WRONG-NEXT: %1 = arith.index_cast %0 : i16 to index
// WRONG-NEXT: return %1 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
