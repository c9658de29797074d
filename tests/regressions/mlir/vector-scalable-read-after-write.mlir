// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.broadcast' op dimension mismatch (2 vs. [2])
// cause: TransferReadAfterWriteToBroadcast
// exotic: a scalable vector
// bug: A scalable read of a fixed write becomes an invalid broadcast.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@20 mlir@22
func.func @main(%arg0: vector<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: f32) -> vector<2x[2]xf32> {
  %0 = arith.constant 0 : index
  %1 = vector.transfer_write %arg0, %arg1[%0, %0] {in_bounds = [false, true], permutation_map = affine_map<(d0, d1) -> (d0, d1)>} : vector<2x2xf32>, tensor<2x2xf32>
  %2 = vector.transfer_read %1[%0, %0], %arg2 {in_bounds = [false, false], permutation_map = affine_map<(d0, d1) -> (d0, d1)>} : tensor<2x2xf32>, vector<2x[2]xf32>
  return %2 : vector<2x[2]xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
