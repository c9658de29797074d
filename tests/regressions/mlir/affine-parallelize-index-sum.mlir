// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-parallelize{parallel-reductions=true}))' %s | FileCheck %s
// symptom: invalid-ir 'affine.parallel' op result type cannot match reduction attribute
// cause: mlir::affine::affineParallelize
// bug: A sum of index values becomes a reduction of affine.parallel, which refuses that type.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-parallelize{parallel-reductions=true}))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: index, %arg1: index) {
  %0 = affine.for %arg2 = 3 to 5 iter_args(%arg3 = %arg1) -> (index) {
    %1 = arith.addi %arg3, %arg0 : index
    affine.yield %1 : index
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
