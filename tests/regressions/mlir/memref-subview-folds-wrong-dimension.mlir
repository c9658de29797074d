// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'memref.cast' op operand type 'memref<2x1x1xi32, strided<[2, 1, ?], offset: 1>>' and result type 'memref<2x1xi32, strided<[?, 1], offset: ?>>' are cast incompatible
// cause: mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>
// bug: Folding constants into a rank-reducing subview picks the wrong dimensions to drop.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(one-shot-bufferize,canonicalize)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: index) -> tensor<2x1xi32> {
  %0 = arith.constant dense<0> : tensor<2x2x1xi32>
  %1 = arith.constant 0 : index
  %2 = arith.constant 1 : index
  %3 = tensor.extract_slice %0[%1, 1, 0] [2, 1, 1] [%2, 1, %arg0] : tensor<2x2x1xi32> to tensor<2x1xi32>
  return %3 : tensor<2x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
