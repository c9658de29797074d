// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-scf)' %s | FileCheck %s
// symptom: invalid-ir 'vector.transfer_write' op inferred mask type ('vector<1x1x2xi1>') and mask operand type ('vector<1x2x1xi1>') don't match
// cause: TransferWriteNonPermutationLowering
// bug: Adding a dimension to a permuted write adds it to the mask in the wrong place.
// source: https://github.com/llvm/llvm-project/pull/144893
// pipeline: builtin.module(convert-vector-to-scf)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<1x2xi32>, %arg1: tensor<1x1x2xi32>, %arg2: vector<1x2xi1>, %arg3: index, %arg4: index, %arg5: index) -> tensor<1x1x2xi32> {
  %0 = vector.transfer_write %arg0, %arg1[%arg5, %arg4, %arg3], %arg2 {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d2)>} : vector<1x2xi32>, tensor<1x1x2xi32>
  return %0 : tensor<1x1x2xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
