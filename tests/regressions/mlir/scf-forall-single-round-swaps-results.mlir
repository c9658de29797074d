// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: ForallOpSingleOrZeroIterationDimsFolder
// bug: An scf.forall of one round is replaced by its insertions in their order, not in that of its results.
// source: https://github.com/llvm/llvm-project/issues/222143
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : tensor<1xi32>
// input: dense<1> : tensor<1xi32>
// input: dense<1> : tensor<1xi32>
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
  %0, %1 = scf.forall (%arg3) = (0) to (1) step (1) shared_outs(%arg4 = %arg0, %arg5 = %arg2) -> (tensor<1xi32>, tensor<1xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg5[%arg3] [1] [1] : tensor<1xi32> into tensor<1xi32>
      tensor.parallel_insert_slice %arg0 into %arg4[%arg3] [1] [1] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %0, %1 : tensor<1xi32>, tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
// WRONG-NEXT: return %arg1, %arg0 : tensor<1xi32>, tensor<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
