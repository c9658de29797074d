// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-loop-unrolling))' %s | FileCheck %s
// symptom: crash SIGABRT in mlir::loopUnrollByFactor < TestLoopUnrollingPass::runOnOperation < mlir::detail::OpToOpPassAdaptor::run
// cause: mlir::loopUnrollByFactor
// bug: Unrolling a loop whose bounds are one value takes that value for a constant, and aborts.
// source: https://github.com/llvm/llvm-project/issues/203858
// pipeline: builtin.module(func.func(test-loop-unrolling))
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: i32, %arg1: i32) {
  scf.for %arg2 = %arg0 to %arg0 step %arg1 : i32 {
    %0 = arith.constant 1 : i32
    scf.yield
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
