// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-index-to-spirv)' %s | FileCheck %s
// symptom: invalid-ir 'spirv.UConvert' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values, but got 'i1'
// cause: ConvertIndexCast<mlir::index::CastUOp, mlir::spirv::UConvertOp>
// bug: A cast of i1 to index becomes a UConvert, which takes no booleans.
// source: not searched
// pipeline: builtin.module(convert-index-to-spirv)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: i1) {
  %0 = index.castu %arg0 : i1 to index
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
