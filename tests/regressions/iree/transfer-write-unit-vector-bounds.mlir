// RUN: iree-opt --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in vector.transfer_write: the index [1, 0, 0] is out of bounds
// cause: vector.transfer_write folder
// bug: The MLIR inside IREE drops the permutation map of a transfer_write of one element, and with it the check of that dimension's bounds.
// source: no report found
// pipeline: builtin.module(canonicalize)
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<0.0> : vector<1xf32>
// input: dense<0.0> : tensor<1x1x1xf32>
// input: 0 : index
// input: 0 : index
// input: 1 : index
func.func @main(%arg0: vector<1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: index, %arg3: index, %arg4: index) -> tensor<1x1x1xf32> {
  %0 = vector.transfer_write %arg0, %arg1[%arg4, %arg3, %arg2] {in_bounds = [false], permutation_map = affine_map<(d0, d1, d2) -> (d0)>} : vector<1xf32>, tensor<1x1x1xf32>
  return %0 : tensor<1x1x1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: vector<1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: index, %arg3: index, %arg4: index) -> tensor<1x1x1xf32> {
// WRONG-NEXT: %0 = vector.transfer_write %arg0, %arg1[%arg4, %arg3, %arg2] : vector<1xf32>, tensor<1x1x1xf32>
// WRONG-NEXT: return %0 : tensor<1x1x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
