// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-arith-to-apfloat)' %s | FileCheck %s
// symptom: invalid-ir 'vector.from_elements' op result #0 must be fixed-length vector of any type values, but got 'vector<[1]xi32>'
// cause: FpToIntConversion<mlir::arith::FPToSIOp>
// exotic: a scalable vector
// bug: The lowering to APFloat calls unrolls a scalable vector.
// source: not searched
// pipeline: builtin.module(convert-arith-to-apfloat)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: vector<[1]xf32>) {
  %0 = arith.fptosi %arg0 : vector<[1]xf32> to vector<[1]xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
