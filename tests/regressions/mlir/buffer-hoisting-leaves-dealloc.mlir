// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(buffer-loop-hoisting))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in memref.dealloc: a double free
// cause: mlir::memref::findDealloc
// bug: An allocation is hoisted out of a loop while its deallocation stays inside.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(buffer-loop-hoisting))
// target: mlir@22
// reproduces: mlir@22
func.func @main() {
  affine.parallel (%arg0) = (0) to (2) step (1) {
    %0 = memref.alloc() : memref<1xindex>
    memref.dealloc %0 : memref<1xindex>
    affine.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() {
// WRONG-NEXT: %alloc = memref.alloc() : memref<1xindex>
// WRONG-NEXT: affine.parallel (%arg0) = (0) to (2) {
// WRONG-NEXT: memref.dealloc %alloc : memref<1xindex>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
