// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-expand{include-f4e2m1=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -2.0, got -3.0
// cause: F4E2M1TruncFOpConverter
// exotic: a float of an unusual width
// bug: The expansion of a truncation to f4E2M1FN rounds -2.5 to -3, not to the even -2.
// source: no report found
// pipeline: builtin.module(arith-expand{include-f4e2m1=true})
// target: mlir@22
// reproduces: mlir@21 mlir@22
// input: dense<-2.5> : vector<1xf32>
func.func @main(%arg0: vector<1xf32>) -> vector<1xf4E2M1FN> {
  %0 = arith.truncf %arg0 : vector<1xf32> to vector<1xf4E2M1FN>
  return %0 : vector<1xf4E2M1FN>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xf32>) -> vector<1xf4E2M1FN> {
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<1xi4>
// WRONG-NEXT: %cst_0 = arith.constant dense<3> : vector<1xi4>
// WRONG-NEXT: %cst_1 = arith.constant dense<22> : vector<1xi32>
// WRONG-NEXT: %cst_2 = arith.constant dense<0> : vector<1xi8>
// WRONG-NEXT: %cst_3 = arith.constant dense<-1> : vector<1xi8>
// WRONG-NEXT: %cst_4 = arith.constant dense<0> : vector<1xi32>
// WRONG-NEXT: %cst_5 = arith.constant dense<6.000000e+00> : vector<1xf32>
// WRONG-NEXT: %cst_6 = arith.constant dense<-6.000000e+00> : vector<1xf32>
// WRONG-NEXT: %0 = arith.cmpf ult, %arg0, %cst_5 : vector<1xf32>
// WRONG-NEXT: %1 = arith.select %0, %arg0, %cst_5 : vector<1xi1>, vector<1xf32>
// WRONG-NEXT: %2 = arith.cmpf uno, %arg0, %arg0 : vector<1xf32>
// WRONG-NEXT: %3 = arith.select %2, %cst_5, %1 : vector<1xi1>, vector<1xf32>
// WRONG-NEXT: %4 = arith.cmpf ugt, %3, %cst_6 : vector<1xf32>
// WRONG-NEXT: %5 = arith.select %4, %3, %cst_6 : vector<1xi1>, vector<1xf32>
// WRONG-NEXT: %6 = arith.cmpf uno, %3, %3 : vector<1xf32>
// WRONG-NEXT: %7 = arith.select %6, %cst_6, %5 : vector<1xi1>, vector<1xf32>
// WRONG-NEXT: %8 = arith.bitcast %7 : vector<1xf32> to vector<1xi32>
// WRONG-NEXT: %cst_7 = arith.constant dense<31> : vector<1xi32>
// WRONG-NEXT: %9 = arith.shrui %8, %cst_7 : vector<1xi32>
// WRONG-NEXT: %10 = arith.trunci %9 : vector<1xi32> to vector<1xi4>
// WRONG-NEXT: %11 = arith.shli %10, %cst_0 : vector<1xi4>
// WRONG-NEXT: %cst_8 = arith.constant dense<126> : vector<1xi32>
// WRONG-NEXT: %cst_9 = arith.constant dense<23> : vector<1xi32>
// WRONG-NEXT: %12 = arith.shrui %8, %cst_9 : vector<1xi32>
// WRONG-NEXT: %13 = arith.subi %12, %cst_8 : vector<1xi32>
// WRONG-NEXT: %14 = arith.trunci %13 : vector<1xi32> to vector<1xi4>
// WRONG-NEXT: %15 = arith.shli %14, %cst : vector<1xi4>
// WRONG-NEXT: %16 = arith.addi %11, %15 : vector<1xi4>
// WRONG-NEXT: %cst_10 = arith.constant dense<4194304> : vector<1xi32>
// WRONG-NEXT: %17 = arith.andi %8, %cst_10 : vector<1xi32>
// WRONG-NEXT: %18 = arith.shrui %17, %cst_1 : vector<1xi32>
// WRONG-NEXT: %19 = arith.trunci %18 : vector<1xi32> to vector<1xi4>
// WRONG-NEXT: %20 = arith.addi %16, %19 : vector<1xi4>
// WRONG-NEXT: %cst_11 = arith.constant dense<8388607> : vector<1xi32>
// WRONG-NEXT: %21 = arith.trunci %13 : vector<1xi32> to vector<1xi8>
// WRONG-NEXT: %22 = arith.cmpi sle, %21, %cst_2 : vector<1xi8>
// WRONG-NEXT: %23 = arith.cmpi eq, %21, %cst_3 : vector<1xi8>
// WRONG-NEXT: %24 = arith.andi %8, %cst_11 : vector<1xi32>
// WRONG-NEXT: %25 = arith.cmpi ugt, %24, %cst_4 : vector<1xi32>
// WRONG-NEXT: %26 = arith.andi %23, %25 : vector<1xi1>
// WRONG-NEXT: %27 = arith.cmpi eq, %21, %cst_2 : vector<1xi8>
// WRONG-NEXT: %cst_12 = arith.constant dense<-1> : vector<1xi4>
// WRONG-NEXT: %cst_13 = arith.constant dense<0> : vector<1xi4>
// WRONG-NEXT: %28 = arith.select %22, %cst_12, %20 : vector<1xi1>, vector<1xi4>
// WRONG-NEXT: %29 = arith.select %26, %cst_13, %28 : vector<1xi1>, vector<1xi4>
// WRONG-NEXT: %30 = arith.select %27, %20, %29 : vector<1xi1>, vector<1xi4>
// WRONG-NEXT: %cst_14 = arith.constant dense<4194303> : vector<1xi32>
// WRONG-NEXT: %cst_15 = arith.constant dense<2097152> : vector<1xi32>
// WRONG-NEXT: %31 = arith.andi %8, %cst_14 : vector<1xi32>
// WRONG-NEXT: %32 = arith.cmpi uge, %31, %cst_15 : vector<1xi32>
// WRONG-NEXT: %33 = arith.ori %32, %22 : vector<1xi1>
// WRONG-NEXT: %34 = arith.addi %30, %cst : vector<1xi4>
// WRONG-NEXT: %35 = arith.select %33, %34, %30 : vector<1xi1>, vector<1xi4>
// WRONG-NEXT: %36 = arith.bitcast %35 : vector<1xi4> to vector<1xf4E2M1FN>
// WRONG-NEXT: return %36 : vector<1xf4E2M1FN>
// WRONG-NEXT: }
// WRONG-NEXT: }
