// RUN: mlir-opt-22 --pass-pipeline='builtin.module(ownership-based-buffer-deallocation)' %s | FileCheck %s
// symptom: invalid-ir 'memref.extract_strided_metadata' op operand #0 must be strided memref of any type values, but got 'memref<1xi32, affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>>'
// cause: libMLIR.so.22.1+0x32a6b70
// bug: Deallocation extracts strided metadata from a buffer whose layout is not strided.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(ownership-based-buffer-deallocation)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main() {
  %0 = memref.alloc() : memref<1xi32, affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
