// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-vector-to-vector-lowering))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in vector.transfer_read: the index [1, 0, 0] is out of bounds
// cause: CastAwayTransferReadLeadingOneDim
// bug: Dropping the leading unit dimensions of a transfer read drops their bounds checks, so it reads outside the tensor in place of padding.
// source: no report found
// pipeline: builtin.module(func.func(test-vector-to-vector-lowering))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@22
// input: 1.0 : f32
// input: 0 : index
// input: 0 : index
// input: 1 : index
// input: dense<0.0> : tensor<1x1x1xf32>
func.func @main(%arg0: f32, %arg1: index, %arg2: index, %arg3: index, %arg4: tensor<1x1x1xf32>) -> vector<1x1x1xf32> {
  %0 = vector.transfer_read %arg4[%arg3, %arg2, %arg1], %arg0 {in_bounds = [false, false, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>} : tensor<1x1x1xf32>, vector<1x1x1xf32>
  return %0 : vector<1x1x1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: f32, %arg1: index, %arg2: index, %arg3: index, %arg4: tensor<1x1x1xf32>) -> vector<1x1x1xf32> {
// WRONG-NEXT: %0 = vector.transfer_read %arg4[%arg3, %arg2, %arg1], %arg0 {in_bounds = [true]} : tensor<1x1x1xf32>, vector<1xf32>
// WRONG-NEXT: %1 = vector.broadcast %0 : vector<1xf32> to vector<1x1x1xf32>
// WRONG-NEXT: return %1 : vector<1x1x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
