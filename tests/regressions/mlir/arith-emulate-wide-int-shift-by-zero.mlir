// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-emulate-wide-int{widest-int-supported=16})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got poison
// cause: ConvertShRUI
// bug: An emulated right shift by 0 shifts a half by its whole width, which is poison.
// source: not searched
// pipeline: builtin.module(arith-emulate-wide-int{widest-int-supported=16})
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: 0 : i32
// input: 0 : i32
func.func @main(%arg0: i32, %arg1: i32) -> i32 {
  %0 = arith.shrui %arg1, %arg0 : i32
  return %0 : i32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<2xi16>, %arg1: vector<2xi16>) -> vector<2xi16> {
// WRONG-NEXT: %0 = vector.extract %arg1[0] : i16 from vector<2xi16>
// WRONG-NEXT: %1 = vector.extract %arg1[1] : i16 from vector<2xi16>
// WRONG-NEXT: %2 = vector.extract %arg0[0] : i16 from vector<2xi16>
// WRONG-NEXT: %c0_i16 = arith.constant 0 : i16
// WRONG-NEXT: %c16_i16 = arith.constant 16 : i16
// WRONG-NEXT: %3 = arith.cmpi uge, %2, %c16_i16 : i16
// WRONG-NEXT: %4 = arith.shrui %0, %2 : i16
// WRONG-NEXT: %5 = arith.select %3, %c0_i16, %4 : i16
// WRONG-NEXT: %6 = arith.shrui %1, %2 : i16
// WRONG-NEXT: %7 = arith.select %3, %c0_i16, %6 : i16
// WRONG-NEXT: %8 = arith.select %3, %c16_i16, %2 : i16
// WRONG-NEXT: %9 = arith.subi %c16_i16, %8 : i16
// WRONG-NEXT: %10 = arith.shli %1, %9 : i16
// WRONG-NEXT: %11 = arith.subi %2, %c16_i16 : i16
// WRONG-NEXT: %12 = arith.shrui %1, %11 : i16
// WRONG-NEXT: %13 = arith.select %3, %12, %10 : i16
// WRONG-NEXT: %14 = arith.ori %5, %13 : i16
// WRONG-NEXT: %cst = arith.constant dense<0> : vector<2xi16>
// WRONG-NEXT: %15 = vector.insert %14, %cst [0] : i16 into vector<2xi16>
// WRONG-NEXT: %16 = vector.insert %7, %15 [1] : i16 into vector<2xi16>
// WRONG-NEXT: return %16 : vector<2xi16>
// WRONG-NEXT: }
// WRONG-NEXT: }
