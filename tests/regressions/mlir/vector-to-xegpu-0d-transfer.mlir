// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-xegpu)' %s | FileCheck %s
// symptom: crash SIGABRT in libMLIR.so.22.1+0x2ce60e0 < libMLIR.so.22.1+0x2ce6ee0 < libMLIR.so.22.1+0x61bee40
// cause: TransferWriteLowering
// exotic: a vector of rank 0
// bug: The lowering to XeGPU aborts on the transfer of a vector of rank 0.
// source: not searched
// pipeline: builtin.module(convert-vector-to-xegpu)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: memref<6xi32>, %arg1: vector<i32>, %arg2: index) {
  vector.transfer_write %arg1, %arg0[%arg2] {in_bounds = [], permutation_map = affine_map<(d0) -> ()>} : vector<i32>, memref<6xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
