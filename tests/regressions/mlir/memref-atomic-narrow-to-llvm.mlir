// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.atomicrmw' op expected LLVM IR integer type
// cause: AtomicRMWOpLowering
// exotic: an integer of an unusual width
// bug: An atomic update of an i2 is lowered to an LLVM op that does not take that width.
// source: not searched
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<1x1x1xi2>, %arg1: i2, %arg2: index, %arg3: index, %arg4: index) {
  %0 = memref.atomic_rmw maxs %arg1, %arg0[%arg4, %arg3, %arg2] : (i2, memref<1x1x1xi2>) -> i2
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
