// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(optimize-allocation-liveness))' %s | FileCheck %s
// symptom: invalid-ir operand #0 does not dominate this use
// cause: libMLIR.so.22.1+0x32abb70
// bug: Shortening the life of a buffer moves a realloc as if it were only a dealloc.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(optimize-allocation-liveness))
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
module attributes {transform.with_named_sequence} {
  func.func @main() -> memref<1xi32> {
    %0 = memref.alloc() : memref<1xi32>
    %1 = memref.realloc %0 : memref<1xi32> to memref<1xi32>
    return %1 : memref<1xi32>
  }
}

// It succeeds, and prints something:
// CHECK: {{.}}
