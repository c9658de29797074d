// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-emulate-wide-int)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::ShapedType::getShape < mlir::arith::SelectOp::verifyInvariantsImpl < libMLIR.so.22.1+0x3011120
// cause: ConvertMaxMin<mlir::arith::MinUIOp, mlir::arith::CmpIPredicate::ult>
// exotic: a vector of rank 0
// bug: Emulating a wide integer op on 0-D vectors builds a select that crashes the verifier.
// source: no report found
// pipeline: builtin.module(arith-emulate-wide-int)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<i64>, %arg1: vector<i64>) {
  %0 = arith.minui %arg0, %arg1 : vector<i64>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
