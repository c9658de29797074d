// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.intr.powi' op operand #1 must be signless integer, but got 'vector<1xi32>'
// cause: mlir::VectorConvertToLLVMPattern<mlir::math::FPowIOp, mlir::LLVM::PowIOp, ConvertFastMath, true>
// exotic: a vector of rank 0
// bug: The lowering of fpowi passes a vector of exponents to an intrinsic that takes one.
// source: https://github.com/iree-org/iree/issues/16906
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<i32>, %arg1: vector<f32>) {
  %0 = math.fpowi %arg1, %arg0 : vector<f32>, vector<i32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
