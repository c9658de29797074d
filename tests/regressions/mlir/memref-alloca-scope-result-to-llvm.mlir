// RUN: mlir-opt-22 --pass-pipeline='builtin.module(finalize-memref-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.br' op operand #0 must be variadic of LLVM dialect-compatible type, but got 'memref<1xi32>'
// cause: AllocaScopeOpLowering
// bug: The lowering of alloca_scope passes an unconverted memref to a branch.
// source: not searched
// pipeline: builtin.module(finalize-memref-to-llvm)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<1xi32>) {
  %0 = memref.alloca_scope -> (memref<1xi32>) {
    memref.alloca_scope.return %arg0 : memref<1xi32>
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
