// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,flatten-memref)' %s | FileCheck %s
// symptom: invalid-ir 'memref.alloc' op incorrect number of dynamic sizes, has 0, expected 1
// cause: MemRefRewritePattern<mlir::memref::AllocOp>
// bug: flatten-memref makes a dynamic alloc without its size.
// source: no report found
// pipeline: builtin.module(one-shot-bufferize,flatten-memref)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: index) -> tensor<?x1xi32> {
  %0 = tensor.empty(%arg0) : tensor<?x1xi32>
  return %0 : tensor<?x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
