// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-arith-to-apfloat)' %s | FileCheck %s
// symptom: invalid-ir body of 'memref.generic_atomic_rmw' should contain only operations with no side effects
// cause: BinaryArithOpToAPFloatConversion<mlir::arith::SubFOp>
// bug: The lowering to APFloat calls puts a call into the body of generic_atomic_rmw.
// source: not searched
// pipeline: builtin.module(convert-arith-to-apfloat)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: memref<3x6xf32>, %arg1: f32, %arg2: index, %arg3: index) {
  %0 = memref.generic_atomic_rmw %arg0[%arg3, %arg2] : memref<3x6xf32> {
  ^bb0(%arg4: f32):
    %1 = arith.subf %arg1, %arg4 : f32
    memref.atomic_yield %1 : f32
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
