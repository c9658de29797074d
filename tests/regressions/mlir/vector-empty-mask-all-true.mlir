// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::vector::MaskOp::fold < libMLIR.so.22.1+0x5d748a0 < libMLIR.so.22.1+0x5d74180
// cause: vector.mask folder
// bug: The folder of vector.mask crashes on an empty region with a mask that is all true.
// source: https://github.com/llvm/llvm-project/pull/183781
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<1xi1>) -> vector<1xi1> {
  %0 = arith.constant dense<true> : vector<1xi1>
  %1 = vector.mask %0, %arg0 {
    vector.yield %arg0 : vector<1xi1>
  } : vector<1xi1> -> vector<1xi1>
  return %1 : vector<1xi1>
}

// It succeeds, and prints something:
// CHECK: {{.}}
