// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,flatten-memref)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::FloatType::getWidth < libMLIR.so.22.1+0x4ad4b20 < libMLIR.so.22.1+0x4adb010
// cause: MemRefRewritePattern<mlir::memref::AllocOp>
// bug: flatten-memref crashes on a memref of index elements.
// source: https://github.com/llvm/llvm-project/issues/204717
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(one-shot-bufferize,flatten-memref)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: tensor<6x1xindex>, %arg1: tensor<1x1xindex>) {
  %0 = tensor.insert_slice %arg1 into %arg0[3, 0] [1, 1] [1, 1] : tensor<1x1xindex> into tensor<6x1xindex>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
