// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'vector.mask' op expects only one operation to mask
// cause: UnrollGather
// bug: A gather of rank 2 is unrolled inside vector.mask.
// source: no report found
// pipeline: builtin.module(convert-vector-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<2x3xi1>, %arg1: vector<2x3xi1>, %arg2: vector<2x3xindex>, %arg3: vector<2x3xi32>, %arg4: index, %arg5: index, %arg6: tensor<2x1xindex>) -> vector<2x3xindex> {
  %0 = vector.mask %arg1 {
    %1 = vector.gather %arg6[%arg5, %arg4] [%arg3], %arg0, %arg2 : tensor<2x1xindex>, vector<2x3xi32>, vector<2x3xi1>, vector<2x3xindex> into vector<2x3xindex>
    vector.yield %1 : vector<2x3xindex>
  } : vector<2x3xi1> -> vector<2x3xindex>
  return %0 : vector<2x3xindex>
}

// It succeeds, and prints something:
// CHECK: {{.}}
