// RUN: mlir-opt-22 --pass-pipeline='builtin.module(scf-for-loop-peeling)' %s | FileCheck %s
// symptom: invalid-ir 'affine.apply' op operand #0 must be variadic of index, but got 'i32'
// cause: ForLoopPeelingPattern
// bug: Peeling a loop over i32 builds an affine.apply on i32, which is invalid.
// source: https://github.com/llvm/llvm-project/issues/216631
// pipeline: builtin.module(scf-for-loop-peeling)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
  %0 = scf.for %arg4 = %arg1 to %arg2 step %arg3 iter_args(%arg5 = %arg0) -> (i32) : i32 {
    scf.yield %arg0 : i32
  }
  return %0 : i32
}

// It succeeds, and prints something:
// CHECK: {{.}}
