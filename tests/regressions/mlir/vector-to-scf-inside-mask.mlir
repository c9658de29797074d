// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-scf{lower-tensors=true})' %s | FileCheck %s
// symptom: invalid-ir 'vector.mask' op expects only one operation to mask
// cause: lowering_n_d::PrepareTransferReadConversion
// bug: convert-vector-to-scf unrolls a transfer inside vector.mask.
// source: https://github.com/llvm/llvm-project/pull/221307
// pipeline: builtin.module(convert-vector-to-scf{lower-tensors=true})
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: f32, %arg1: vector<1x1xi1>, %arg2: index, %arg3: index, %arg4: index, %arg5: tensor<1x1x1xf32>) -> vector<1x1x1x1xf32> {
  %0 = vector.mask %arg1 {
    %1 = vector.transfer_read %arg5[%arg4, %arg3, %arg2], %arg0 {in_bounds = [true, false, true, true], permutation_map = affine_map<(d0, d1, d2) -> (0, d1, 0, d0)>} : tensor<1x1x1xf32>, vector<1x1x1x1xf32>
    vector.yield %1 : vector<1x1x1x1xf32>
  } : vector<1x1xi1> -> vector<1x1x1x1xf32>
  return %0 : vector<1x1x1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
