// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-emulate-wide-int)' %s | FileCheck %s
// symptom: invalid-ir 'vector.shape_cast' op has different number of scalable dims at source (1) and result (0)
// cause: ConvertExtUI
// exotic: a scalable vector
// bug: Emulating wide integers drops the scalable dimensions of vectors.
// source: no report found
// pipeline: builtin.module(arith-emulate-wide-int)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<[1]xi32>) {
  %0 = arith.extui %arg0 : vector<[1]xi32> to vector<[1]xi64>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
