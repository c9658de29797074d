// RUN: mlir-opt-22 --pass-pipeline='builtin.module(transform-interpreter)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 3 at [0, 3, 0]: expected 0.0, got 1.0
// cause: VectorizationPattern
// bug: An `insert_slice` with a dynamic stride is vectorized as if the stride were 1.
// source: not searched
// pipeline: builtin.module(transform-interpreter)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<3x6x1xf32>
// input: dense<1.0> : tensor<1x2x1xf32>
// input: 2 : index
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %2 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> (!transform.any_op)
    %3 = transform.structured.vectorize_children_and_apply_patterns %2 {vectorize_nd_extract, vectorize_padding} : (!transform.any_op) -> (!transform.any_op)
    transform.yield
  }
  func.func @main(%arg0: tensor<3x6x1xf32>, %arg1: tensor<1x2x1xf32>, %arg2: index) -> tensor<3x6x1xf32> {
    %0 = tensor.insert_slice %arg1 into %arg0[0, 2, 0] [1, 2, 1] [3, %arg2, 1] : tensor<1x2x1xf32> into tensor<3x6x1xf32>
    return %0 : tensor<3x6x1xf32>
  }
}

// The output is no longer this wrong one:
// WRONG: module attributes {transform.with_named_sequence} {
// WRONG-NEXT: transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
// WRONG-NEXT: %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: %1 = transform.structured.vectorize_children_and_apply_patterns %0 {vectorize_nd_extract, vectorize_padding} : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: transform.yield
// WRONG-NEXT: }
// WRONG-NEXT: func.func @main(%arg0: tensor<3x6x1xf32>, %arg1: tensor<1x2x1xf32>, %arg2: index) -> tensor<3x6x1xf32> {
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %cst = arith.constant 0.000000e+00 : f32
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %0 = vector.transfer_read %arg1[%c0, %c0, %c0], %cst {in_bounds = [true, true, true]} : tensor<1x2x1xf32>, vector<1x2x1xf32>
// WRONG-NEXT: %1 = vector.transfer_write %0, %arg0[%c0, %c2, %c0] {in_bounds = [true, true, true]} : vector<1x2x1xf32>, tensor<3x6x1xf32>
// WRONG-NEXT: return %1 : tensor<3x6x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
