// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-to-vector-lowering))' %s | FileCheck %s
// symptom: invalid-ir 'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal
// cause: BubbleDownVectorBitCastForExtract
// exotic: an integer of an unusual width
// bug: An extract is moved above a bitcast although one element width does not divide the other.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-to-vector-lowering))
// target: mlir@22
// reproduces: mlir@19 mlir@22
func.func @main(%arg0: vector<2xi33>) -> i2 {
  %0 = vector.bitcast %arg0 : vector<2xi33> to vector<33xi2>
  %1 = vector.extract %0[3] : i2 from vector<33xi2>
  return %1 : i2
}

// It succeeds, and prints something:
// CHECK: {{.}}
