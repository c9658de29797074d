// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.extractvalue' op expected LLVM IR Dialect type, got '!llvm.struct<(vector<1xindex>, vector<1xi1>)>'
// cause: AddUIExtendedOpLowering
// bug: The lowering of addui_extended leaves the index type in an LLVM struct.
// source: https://github.com/llvm/llvm-project/issues/84986
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<1xindex>, %arg1: vector<1xindex>) {
  %0, %1 = arith.addui_extended %arg1, %arg0 : vector<1xindex>, vector<1xi1>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
