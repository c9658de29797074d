// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.mask' op expects only one operation to mask
// cause: TransferReadAfterWriteToBroadcast
// bug: A read inside vector.mask is rewritten to ops that the mask cannot hold.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: i32, %arg1: index, %arg2: tensor<2x4x2xi32>, %arg3: vector<2x1xi32>, %arg4: vector<2x1xi1>, %arg5: index, %arg6: index) -> vector<2x1x1xi32> {
  %0 = vector.transfer_write %arg3, %arg2[%arg6, %arg5, %arg1] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d1, d2)>} : vector<2x1xi32>, tensor<2x4x2xi32>
  %1 = vector.mask %arg4 {
    %2 = vector.transfer_read %0[%arg6, %arg5, %arg1], %arg0 {in_bounds = [true, true, false], permutation_map = affine_map<(d0, d1, d2) -> (d1, d2, 0)>} : tensor<2x4x2xi32>, vector<2x1x1xi32>
    vector.yield %2 : vector<2x1x1xi32>
  } : vector<2x1xi1> -> vector<2x1x1xi32>
  return %1 : vector<2x1x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
