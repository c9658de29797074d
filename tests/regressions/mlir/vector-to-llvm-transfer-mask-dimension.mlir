// RUN: echo 'func.func @hlofuzz_run() { %%0 = arith.constant dense<0> : tensor<1x1x1xindex> %%1 = arith.constant 0 : index %%2 = arith.constant 1 : index %%3 = arith.constant 0 : index %%4 = func.call @main(%%0, %%1, %%2, %%3) : (tensor<1x1x1xindex>, index, index, index) -> vector<1xindex> %%5 = arith.constant 1 : index vector.print %%5 : index %%6 = vector.extract %%4[0] : index from vector<1xindex> vector.print %%6 : index return }' | cat %s - | mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-llvm,func.func(lower-vector-mask),convert-elementwise-to-linalg,convert-tensor-to-linalg,one-shot-bufferize{bufferize-function-boundaries=true function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops=true},convert-bufferization-to-memref,expand-realloc,memref-expand,convert-linalg-to-loops,scf-forall-to-for,func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll=true},expand-strided-metadata,lower-affine,convert-complex-to-standard,convert-math-to-funcs,arith-expand,convert-scf-to-cf,convert-vector-to-llvm,convert-math-to-llvm,convert-math-to-libm,finalize-memref-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' | mlir-runner-22 -e=hlofuzz_run --entry-point-result=void --shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so.22.1 | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 20
// cause: TransferReadToVectorLoadLowering
// bug: The mask of a transfer that may be out of bounds is made from the last dimension, whichever one it reads.
// source: not searched
// pipeline: builtin.module(convert-vector-to-llvm)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<1x1x1xindex>
// input: 0 : index
// input: 1 : index
// input: 0 : index
func.func @main(%arg0: tensor<1x1x1xindex>, %arg1: index, %arg2: index, %arg3: index) -> vector<1xindex> {
  %0 = vector.transfer_read %arg0[%arg1, %arg2, %arg1], %arg3 {in_bounds = [false], permutation_map = affine_map<(d0, d1, d2) -> (d1)>} : tensor<1x1x1xindex>, vector<1xindex>
  return %0 : vector<1xindex>
}

// The output is no longer this wrong one:
// WRONG: 1
// WRONG-NEXT: 20
