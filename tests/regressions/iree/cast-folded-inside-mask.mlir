// RUN: iree-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.mask' op expects only one operation to mask
// cause: FoldTensorCastProducerOp
// bug: The MLIR inside IREE folds a tensor.cast into a masked transfer_write, and puts a second op in the vector.mask.
// source: no report found
// pipeline: builtin.module(canonicalize)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: index, %arg1: index, %arg2: vector<1x1x1xi1>, %arg3: vector<1x1x1xf32>, %arg4: index, %arg5: index, %arg6: index, %arg7: f32) -> tensor<?x?x?xf32> {
  %0 = arith.constant 1 : index
  %1 = tensor.splat %arg7[%arg0, %arg1, %0] : tensor<?x?x?xf32>
  %2 = vector.mask %arg2 {
    %3 = vector.transfer_write %arg3, %1[%arg6, %arg5, %arg4] {in_bounds = [false, false, false], permutation_map = affine_map<(d0, d1, d2) -> (d2, d0, d1)>} : vector<1x1x1xf32>, tensor<?x?x?xf32>
    vector.yield %3 : tensor<?x?x?xf32>
  } : vector<1x1x1xi1> -> tensor<?x?x?xf32>
  return %2 : tensor<?x?x?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
