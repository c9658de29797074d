// RUN: mlir-opt-22 --pass-pipeline='builtin.module()' %s | mlir-opt-22 | FileCheck %s
// symptom: round-trip result number not allowed in argument list
// cause: cf.switch printer
// bug: A switch that passes one of several results of an op is printed in a form that cannot be parsed.
// source: https://github.com/llvm/llvm-project/pull/224581
// newer-llvm: gone in iree-opt
// pipeline: builtin.module()
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: i32) {
  %0, %1 = func.call @blocks_3() : () -> (i32, i32)
  cf.switch %1 : i32, [default: ^bb2(%1 : i32), 0: ^bb2(%arg0 : i32), 2: ^bb2(%arg0 : i32), -4: ^bb1]
^bb1:
  ub.unreachable
^bb2(%arg1: i32):
  return
}
func.func private @blocks_3() -> (i32, i32) {
  ub.unreachable
}

// It succeeds, and prints something:
// CHECK: {{.}}
