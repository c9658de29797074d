// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-xegpu)' %s | FileCheck %s
// symptom: invalid-ir 'vector.broadcast' op failed to verify that source operand and result have same element type
// cause: GatherLowering
// bug: The lowering of a gather to XeGPU assumes indices of type index.
// source: not searched
// pipeline: builtin.module(convert-vector-to-xegpu)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: memref<1x1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>, %arg3: vector<1xi32>, %arg4: index, %arg5: index) -> vector<1xi32> {
  %0 = vector.gather %arg0[%arg5, %arg4] [%arg3], %arg2, %arg1 : memref<1x1xi32>, vector<1xi32>, vector<1xi1>, vector<1xi32> into vector<1xi32>
  return %0 : vector<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
