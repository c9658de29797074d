// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-expand)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -0.0, got 0.0
// cause: MaximumMinimumFOpConverter<mlir::arith::MinimumFOp, mlir::arith::CmpFPredicate::ULT>
// bug: The expansion of minimumf does not order -0 below +0.
// source: no report found
// pipeline: builtin.module(arith-expand)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: -0.0 : f32
// input: 0.0 : f32
func.func @main(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.minimumf %arg0, %arg1 : f32
  return %0 : f32
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: f32, %arg1: f32) -> f32 {
// WRONG-NEXT: %0 = arith.cmpf ult, %arg0, %arg1 : f32
// WRONG-NEXT: %1 = arith.select %0, %arg0, %arg1 : f32
// WRONG-NEXT: %2 = arith.cmpf uno, %arg1, %arg1 : f32
// WRONG-NEXT: %3 = arith.select %2, %arg1, %1 : f32
// WRONG-NEXT: return %3 : f32
// WRONG-NEXT: }
// WRONG-NEXT: }
