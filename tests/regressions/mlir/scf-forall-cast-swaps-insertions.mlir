// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 1.0, got 0.0
// cause: FoldTensorCastOfOutputIntoForallOp
// bug: Folding a cast into the shared tensors of scf.forall gives each insertion the tensor at its own position, not the one that it wrote.
// source: https://github.com/llvm/llvm-project/issues/172981
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0.0> : tensor<1x1x1xf32>
// input: dense<0.0> : tensor<1x1x1xf32>
// input: dense<1.0> : tensor<1x1x1xf32>
// input: 1 : index
// input: 1 : index
func.func @main(%arg0: tensor<1x1x?xf32>, %arg1: tensor<1x?x1xf32>, %arg2: tensor<1x?x1xf32>, %arg3: index, %arg4: index) -> tensor<?x?x?xf32> {
  %0 = tensor.cast %arg0 : tensor<1x1x?xf32> to tensor<?x?x?xf32>
  %1, %2 = scf.forall (%arg5, %arg6) = (0, 0) to (1, 1) step (%arg3, 1) shared_outs(%arg7 = %0, %arg8 = %0) -> (tensor<?x?x?xf32>, tensor<?x?x?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg8[%arg5, 0, %arg6] [1, %arg4, 1] [1, 1, 1] : tensor<1x?x1xf32> into tensor<?x?x?xf32>
      tensor.parallel_insert_slice %arg2 into %arg7[%arg5, 0, %arg6] [1, %arg4, 1] [1, 1, 1] : tensor<1x?x1xf32> into tensor<?x?x?xf32>
    }
  }
  return %1 : tensor<?x?x?xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1x?xf32>, %arg1: tensor<1x?x1xf32>, %arg2: tensor<1x?x1xf32>, %arg3: index, %arg4: index) -> tensor<?x?x?xf32> {
// WRONG-NEXT: %0 = scf.forall (%arg5) = (0) to (1) step (%arg3) shared_outs(%arg6 = %arg0) -> (tensor<1x1x?xf32>) {
// WRONG-NEXT: scf.forall.in_parallel {
// WRONG-NEXT: tensor.parallel_insert_slice %arg1 into %arg6[%arg5, 0, 0] [1, %arg4, 1] [1, 1, 1] : tensor<1x?x1xf32> into tensor<1x1x?xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %cast = tensor.cast %0 : tensor<1x1x?xf32> to tensor<?x?x?xf32>
// WRONG-NEXT: return %cast : tensor<?x?x?xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
