// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-data-copy-generate))' %s | FileCheck %s
// symptom: invalid-ir operand #0 does not dominate this use
// cause: mlir::affine::affineDataCopyGenerate
// bug: The copy of a buffer is placed before the op that allocates it.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-data-copy-generate))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<3x1xf32>) {
  %0 = affine.load %arg0[2, 0] : memref<3x1xf32>
  %1 = memref.alloc() : memref<2xf32>
  %2 = affine.load %1[1] : memref<2xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
