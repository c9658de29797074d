// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-transfer-unrolling-patterns))' %s | FileCheck %s
// symptom: invalid-ir 'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type
// cause: UnrollTransferReadPattern
// bug: Unrolling a transfer to a tile of lower rank keeps the permutation map of the whole vector.
// source: https://github.com/llvm/llvm-project/issues/148368
// pipeline: builtin.module(func.func(test-vector-transfer-unrolling-patterns))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@22
func.func @main(%arg0: i32, %arg1: tensor<2xi32>, %arg2: index) -> vector<2x2x2xi32> {
  %0 = vector.transfer_read %arg1[%arg2], %arg0 {in_bounds = [true, true, true], permutation_map = affine_map<(d0) -> (0, 0, d0)>} : tensor<2xi32>, vector<2x2x2xi32>
  return %0 : vector<2x2x2xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
