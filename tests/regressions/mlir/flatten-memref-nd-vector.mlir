// RUN: mlir-opt-22 --pass-pipeline='builtin.module(flatten-memref)' %s | FileCheck %s
// symptom: invalid-ir 'vector.store' op source memref has lower rank than the vector to store
// cause: MemRefRewritePattern<mlir::vector::StoreOp>
// bug: Flattening leaves the store of a 2-D vector to a memref of rank 1.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(flatten-memref)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: memref<8x1xf32>, %arg1: index, %arg2: index, %arg3: vector<1x1xf32>) {
  vector.store %arg3, %arg0[%arg2, %arg1] : memref<8x1xf32>, vector<1x1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
