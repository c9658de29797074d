// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-emulate-unsupported-floats{source-types=bf16})' %s | FileCheck %s
// symptom: invalid-ir 'vector.mask' op expects only one operation to mask
// cause: EmulateFloatPattern
// bug: Emulating a float type puts conversions inside a vector.mask.
// source: not searched
// pipeline: builtin.module(arith-emulate-unsupported-floats{source-types=bf16})
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<1xi1>, %arg1: bf16, %arg2: vector<1xbf16>) {
  %0 = vector.mask %arg0 {
    %1 = vector.multi_reduction <add>, %arg2, %arg1 [0] : vector<1xbf16> to bf16
    vector.yield %1 : bf16
  } : vector<1xi1> -> bf16
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
