// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -876206843, got -802941461098781435
// cause: IndexCastOfIndexCast
// bug: A cast from index to a narrower integer and back is dropped, and the truncation with it.
// source: https://github.com/llvm/llvm-project/issues/90296
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<-802941461098781435> : tensor<1xindex>
func.func @main(%arg0: tensor<1xindex>) -> tensor<1xindex> {
  %0 = arith.index_cast %arg0 : tensor<1xindex> to tensor<1xi32>
  %1 = arith.index_cast %0 : tensor<1xi32> to tensor<1xindex>
  return %1 : tensor<1xindex>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xindex>) -> tensor<1xindex> {
// WRONG-NEXT: return %arg0 : tensor<1xindex>
// WRONG-NEXT: }
// WRONG-NEXT: }
