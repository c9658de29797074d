// RUN: mlir-opt-22 --pass-pipeline='builtin.module(expand-realloc)' %s | FileCheck %s
// symptom: invalid-ir slice along dimension 0 runs out-of-bounds: 1 >= 1
// cause: ExpandReallocOpPattern
// bug: The expansion of a realloc that shrinks makes a static subview that is out of bounds.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(expand-realloc)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: memref<2xf32>) {
  %0 = memref.realloc %arg0 : memref<2xf32> to memref<1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
