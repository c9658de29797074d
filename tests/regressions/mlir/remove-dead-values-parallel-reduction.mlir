// RUN: mlir-opt-22 --pass-pipeline='builtin.module(remove-dead-values)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::detail::OperandStorage::setOperands < libMLIR.so.22.1+0x50fbc10 < libMLIR.so.22.1+0x61bee40
// cause: ParallelOpSingleOrZeroIterationDimsFolder
// bug: remove-dead-values crashes on nested parallel loops with a reduction whose value is not needed.
// source: no report found
// pipeline: builtin.module(remove-dead-values)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: index, %arg4: i32, %arg5: index, %arg6: index, %arg7: index, %arg8: i32) -> i32 {
  %0 = arith.constant 9223372036854775795 : index
  %1 = arith.constant 1 : index
  %2, %3 = scf.parallel (%arg9, %arg10) = (%1, %arg6) to (%0, %arg7) step (%0, %arg3) init (%arg8, %arg4) -> (i32, i32) {
    %4 = scf.parallel (%arg11) = (%arg6) to (%arg5) step (%0) init (%arg4) -> (i32) {
      %5 = arith.constant 1 : i32
      scf.reduce(%5 : i32) {
      ^bb0(%arg12: i32, %arg13: i32):
        scf.reduce.return %arg1 : i32
      }
    }
    %6 = arith.subi %4, %arg2 : i32
    scf.reduce(%6, %arg4 : i32, i32) {
    ^bb0(%arg14: i32, %arg15: i32):
      scf.reduce.return %arg15 : i32
    }, {
    ^bb0(%arg16: i32, %arg17: i32):
      scf.reduce.return %arg0 : i32
    }
  }
  return %2 : i32
}

// It succeeds, and prints something:
// CHECK: {{.}}
