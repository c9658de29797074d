// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s | FileCheck %s
// symptom: crash SIGSEGV in libMLIR.so.22.1+0x2d58b10 < mlir::affine::AffineForOp::verifyInvariantsImpl < libMLIR.so.22.1+0x2d89ef0
// cause: libMLIR.so.22.1+0x2dcd630
// bug: Vectorizing a loop with iter_args and an upper bound that depends on the outer counter crashes.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: f32, %arg1: f32) {
  affine.for %arg2 = 0 to 2 {
    %0 = affine.for %arg3 = 2 to min affine_map<(d0) -> (d0 + 1, 4)>(%arg2) iter_args(%arg4 = %arg1) -> (f32) {
      affine.yield %arg0 : f32
    }
    affine.yield
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
