// RUN: mlir-opt-22 --pass-pipeline='builtin.module(flatten-memref)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::FloatType::getWidth < libMLIR.so.22.1+0x4ad4b20 < libMLIR.so.22.1+0x4ada280
// cause: MemRefRewritePattern<mlir::memref::StoreOp>
// bug: Flattening crashes on a memref of vectors.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(flatten-memref)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<1xi32>, %arg1: memref<4x4x2xvector<1xi32>>, %arg2: index) {
  memref.store %arg0, %arg1[%arg2, %arg2, %arg2] : memref<4x4x2xvector<1xi32>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
