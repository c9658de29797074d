// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize{top-down=false})' %s | FileCheck %s
// symptom: crash SIGSEGV in libMLIR.so.22.1+0x5cd0e70 < mlir::vector::ExtractOp::fold < libMLIR.so.22.1+0x5d69c90
// cause: vector.extract folder
// exotic: a vector of rank 0
// bug: The folder of extract crashes on a shuffle of 0-D vectors.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize{top-down=false})
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<i32>, %arg1: vector<i32>) -> i32 {
  %0 = vector.shuffle %arg0, %arg1 [0, 1] : vector<i32>, vector<i32>
  %1 = vector.extract %0[0] : i32 from vector<2xi32>
  return %1 : i32
}

// It succeeds, and prints something:
// CHECK: {{.}}
