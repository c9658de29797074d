// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-reduction-to-contract-patterns))' %s | FileCheck %s
// symptom: invalid-ir 'vector.contract' op invalid accumulator/result vector shape
// cause: CombineContractBroadcastMask
// bug: Folding a broadcast into a contraction leaves a reduced unit dimension on one side only.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-reduction-to-contract-patterns))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@22
func.func @main(%arg0: i32, %arg1: vector<1xi32>, %arg2: vector<1x1xi32>) -> i32 {
  %0 = vector.broadcast %arg1 : vector<1xi32> to vector<1x1xi32>
  %1 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"]} %0, %arg2, %arg0 : vector<1x1xi32>, vector<1x1xi32> into i32
  return %1 : i32
}

// It succeeds, and prints something:
// CHECK: {{.}}
