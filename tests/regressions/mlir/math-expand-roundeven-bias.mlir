// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -2.0, got -3.0
// cause: math.roundeven nameless pattern
// exotic: a float of an unusual width
// bug: The expansion of roundeven assumes IEEE's exponent bias, and rounds an f8E4M3B11FNUZ wrongly.
// source: no report found
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
// input: dense<-2.5> : vector<1xf8E4M3B11FNUZ>
func.func @main(%arg0: vector<1xf8E4M3B11FNUZ>) -> vector<1xf8E4M3B11FNUZ> {
  %0 = math.roundeven %arg0 : vector<1xf8E4M3B11FNUZ>
  return %0 : vector<1xf8E4M3B11FNUZ>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xf8E4M3B11FNUZ>) -> vector<1xf8E4M3B11FNUZ> {
// WRONG-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<1xf8E4M3B11FNUZ>
// WRONG-NEXT: %cst_0 = arith.constant dense<0> : vector<1xi8>
// WRONG-NEXT: %cst_1 = arith.constant dense<1> : vector<1xi8>
// WRONG-NEXT: %cst_2 = arith.constant dense<-1> : vector<1xi8>
// WRONG-NEXT: %cst_3 = arith.constant dense<3> : vector<1xi8>
// WRONG-NEXT: %cst_4 = arith.constant dense<7> : vector<1xi8>
// WRONG-NEXT: %cst_5 = arith.constant dense<4> : vector<1xi8>
// WRONG-NEXT: %cst_6 = arith.constant dense<15> : vector<1xi8>
// WRONG-NEXT: %0 = arith.bitcast %arg0 : vector<1xf8E4M3B11FNUZ> to vector<1xi8>
// WRONG-NEXT: %1 = math.round %arg0 : vector<1xf8E4M3B11FNUZ>
// WRONG-NEXT: %2 = arith.bitcast %1 : vector<1xf8E4M3B11FNUZ> to vector<1xi8>
// WRONG-NEXT: %3 = arith.shrui %0, %cst_3 : vector<1xi8>
// WRONG-NEXT: %4 = arith.andi %3, %cst_6 : vector<1xi8>
// WRONG-NEXT: %5 = arith.subi %4, %cst_4 : vector<1xi8>
// WRONG-NEXT: %6 = arith.shrui %2, %cst_3 : vector<1xi8>
// WRONG-NEXT: %7 = arith.andi %6, %cst_6 : vector<1xi8>
// WRONG-NEXT: %8 = arith.subi %7, %cst_4 : vector<1xi8>
// WRONG-NEXT: %9 = arith.cmpi eq, %8, %cst_0 : vector<1xi8>
// WRONG-NEXT: %10 = arith.subi %8, %cst_1 : vector<1xi8>
// WRONG-NEXT: %11 = arith.maxsi %10, %cst_0 : vector<1xi8>
// WRONG-NEXT: %12 = arith.minsi %11, %cst_4 : vector<1xi8>
// WRONG-NEXT: %13 = arith.shrui %cst_4, %12 : vector<1xi8>
// WRONG-NEXT: %14 = arith.andi %2, %13 : vector<1xi8>
// WRONG-NEXT: %15 = arith.cmpi ne, %14, %cst_0 : vector<1xi8>
// WRONG-NEXT: %16 = arith.ori %15, %9 : vector<1xi1>
// WRONG-NEXT: %17 = arith.cmpi eq, %5, %cst_2 : vector<1xi8>
// WRONG-NEXT: %18 = arith.maxsi %5, %cst_0 : vector<1xi8>
// WRONG-NEXT: %19 = arith.minsi %18, %cst_4 : vector<1xi8>
// WRONG-NEXT: %20 = arith.shrui %cst_5, %19 : vector<1xi8>
// WRONG-NEXT: %21 = arith.select %17, %cst_0, %20 : vector<1xi1>, vector<1xi8>
// WRONG-NEXT: %22 = arith.maxsi %5, %cst_0 : vector<1xi8>
// WRONG-NEXT: %23 = arith.minsi %22, %cst_4 : vector<1xi8>
// WRONG-NEXT: %24 = arith.shrui %cst_4, %23 : vector<1xi8>
// WRONG-NEXT: %25 = arith.andi %0, %24 : vector<1xi8>
// WRONG-NEXT: %26 = arith.cmpi eq, %25, %21 : vector<1xi8>
// WRONG-NEXT: %27 = arith.cmpi sge, %5, %cst_2 : vector<1xi8>
// WRONG-NEXT: %28 = arith.cmpi slt, %5, %cst_3 : vector<1xi8>
// WRONG-NEXT: %29 = arith.andi %26, %28 : vector<1xi1>
// WRONG-NEXT: %30 = arith.andi %29, %27 : vector<1xi1>
// WRONG-NEXT: %31 = math.copysign %cst, %arg0 : vector<1xf8E4M3B11FNUZ>
// WRONG-NEXT: %32 = arith.subf %1, %31 : vector<1xf8E4M3B11FNUZ>
// WRONG-NEXT: %33 = arith.andi %16, %30 : vector<1xi1>
// WRONG-NEXT: %34 = arith.select %33, %32, %1 : vector<1xi1>, vector<1xf8E4M3B11FNUZ>
// WRONG-NEXT: %35 = math.copysign %34, %arg0 : vector<1xf8E4M3B11FNUZ>
// WRONG-NEXT: return %35 : vector<1xf8E4M3B11FNUZ>
// WRONG-NEXT: }
// WRONG-NEXT: }
