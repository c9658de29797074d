// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'affine.delinearize_index' op no basis element may be statically non-positive
// cause: affine.delinearize_index folder
// bug: A constant 0 is folded into the static basis of affine.delinearize_index, where it is not allowed.
// source: https://github.com/llvm/llvm-project/pull/205288
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: index) -> index {
  %0 = arith.constant 0 : index
  %1, %2, %3 = affine.delinearize_index %arg0 into (%0, 2) : index, index, index
  return %1 : index
}

// It succeeds, and prints something:
// CHECK: {{.}}
