// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-cf-to-spirv)' %s | FileCheck %s
// symptom: invalid-ir type mismatch for bb argument #1 of successor #0
// cause: BranchOpPattern
// exotic: a float of an unusual width
// bug: The lowering of a branch to SPIR-V converts its operands, and not the arguments of its successor.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(convert-cf-to-spirv)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: f8E4M3B11FNUZ) {
  cf.br ^bb1(%arg2, %arg1 : i32, i32)
^bb1(%arg4: i32, %arg5: i32):
  cf.br ^bb2(%arg4, %arg3, %arg3 : i32, f8E4M3B11FNUZ, f8E4M3B11FNUZ)
^bb2(%arg6: i32, %arg7: f8E4M3B11FNUZ, %arg8: f8E4M3B11FNUZ):
  cf.br ^bb1(%arg0, %arg1 : i32, i32)
}

// It succeeds, and prints something:
// CHECK: {{.}}
