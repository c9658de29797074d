// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir input and output vectors are of incompatible shape
// cause: MulIExtendedOpLowering<mlir::arith::MulUIExtendedOp, false>
// exotic: a scalable vector
// bug: The lowering of mului_extended widens a scalable vector to a fixed one.
// source: no report found
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<[1]xi32>, %arg1: vector<[1]xi32>) {
  %0, %1 = arith.mului_extended %arg1, %arg0 : vector<[1]xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
