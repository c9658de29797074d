// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-scf-to-openmp)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.mlir.constant' op result #0 must be LLVM dialect-compatible type, but got 'index'
// cause: ParallelOpLowering
// bug: The conversion to OpenMP gives a reduction of index values an LLVM constant of that type.
// source: https://github.com/llvm/llvm-project/issues/61342
// pipeline: builtin.module(convert-scf-to-openmp)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
  %0 = scf.parallel (%arg4) = (%arg2) to (%arg0) step (%arg3) init (%arg1) -> (index) {
    scf.reduce(%arg4 : index) {
    ^bb0(%arg5: index, %arg6: index):
      %1 = arith.xori %arg5, %arg6 : index
      scf.reduce.return %1 : index
    }
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
