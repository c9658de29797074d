// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-unrolling-patterns))' %s | FileCheck %s
// symptom: crash LLVM ERROR: SmallVector unable to grow. Requested capacity (N) is larger than maximum value for size type (N) in libMLIR.so.22.1+0x5cda320 < mlir::vector::ExtractStridedSliceOp::build < libMLIR.so.22.1+0x304b3c0
// cause: UnrollContractionPattern
// bug: Unrolling a contraction takes its scalar accumulator for a vector.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-unrolling-patterns))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@22
func.func @main(%arg0: i32, %arg1: vector<4xi32>) -> i32 {
  %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} %arg1, %arg1, %arg0 : vector<4xi32>, vector<4xi32> into i32
  return %0 : i32
}

// It succeeds, and prints something:
// CHECK: {{.}}
