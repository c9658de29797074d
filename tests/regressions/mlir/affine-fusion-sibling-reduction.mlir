// RUN: mlir-opt-22 --pass-pipeline='builtin.module(affine-loop-fusion)' %s | FileCheck %s
// symptom: crash SIGSEGV in libMLIR.so.22.1+0x2dc16b0 < libMLIR.so.22.1+0x2dbd100 < mlir::detail::walk<mlir::ForwardIterator>
// cause: libMLIR.so.22.1+0x2dc16b0
// bug: Fusing a reduction with a sibling loop that reads the same buffer crashes.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(affine-loop-fusion)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<6xi32>, %arg1: i32) {
  %0 = affine.for %arg2 = 0 to 6 iter_args(%arg3 = %arg1) -> (i32) {
    %1 = affine.load %arg0[%arg2] : memref<6xi32>
    %2 = arith.maxsi %arg3, %1 : i32
    affine.yield %2 : i32
  }
  affine.for %arg4 = 0 to 6 {
    %3 = affine.load %arg0[%arg4] : memref<6xi32>
    affine.yield
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
