// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.intr.vp.reduce.or' op operand #1 must be LLVM dialect-compatible vector of signless integer, but got 'vector<1xindex>'
// cause: MaskedReductionOpConversion
// bug: The lowering of a masked reduction leaves the index type in an LLVM op.
// source: no report found
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<1xindex>, %arg1: vector<1xi1>) {
  %0 = vector.mask %arg1 {
    %1 = vector.reduction <or>, %arg0 : vector<1xindex> into index
    vector.yield %1 : index
  } : vector<1xi1> -> index
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
