// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(promote-buffers-to-stack))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in bufferization.dealloc: it frees memory that is not from the heap
// cause: libMLIR.so.22.1+0x3280230
// bug: A buffer is moved to the stack, though a bufferization.dealloc frees it.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(promote-buffers-to-stack))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: true
func.func @main(%arg0: i1) {
  %0 = memref.alloc() : memref<1xi32>
  %1, %2, %3, %4 = memref.extract_strided_metadata %0 : memref<1xi32> -> memref<i32>, index, index, index
  bufferization.dealloc (%1 : memref<i32>) if (%arg0)
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: i1) {
// WRONG-NEXT: %alloca = memref.alloca() : memref<1xi32>
// WRONG-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloca : memref<1xi32> -> memref<i32>, index, index, index
// WRONG-NEXT: bufferization.dealloc (%base_buffer : memref<i32>) if (%arg0)
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
