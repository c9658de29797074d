// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-tensor-to-linalg)' %s | FileCheck %s
// symptom: invalid-ir offset 0 is out-of-bounds: 0 >= 0
// cause: mlir::linalg::DecomposePadOpPattern
// exotic: a dimension of size 0
// bug: Lowering an op on a tensor with no elements builds a slice that the verifier rejects.
// source: no report found
// pipeline: builtin.module(convert-tensor-to-linalg)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: f32, %arg1: tensor<0xf32>) {
  %0 = tensor.pad %arg1 nofold low[0] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : f32
  } : tensor<0xf32> to tensor<0xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
