// RUN: mlir-opt-22 --pass-pipeline='builtin.module(transform-interpreter)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 1
// cause: transform.loop.peel
// bug: Peeling the first round of a loop runs it even where the loop has none.
// source: not searched
// pipeline: builtin.module(transform-interpreter)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: 0 : index
// input: 1 : index
// input: 0 : index
// input: 0 : index
module attributes {transform.with_named_sequence} {
  func.func @main(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %0 = scf.for %arg4 = %arg3 to %arg2 step %arg1 iter_args(%arg5 = %arg0) -> (index) {
      scf.yield %arg1 : index
    } {scheduled}
    return %0 : index
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {scheduled} in %root : (!transform.any_op) -> (!transform.any_op)
    %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
    transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<()[s0, s1] -> (s0 + s1)>
// WRONG-NEXT: module attributes {transform.with_named_sequence} {
// WRONG-NEXT: func.func @main(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
// WRONG-NEXT: %0 = affine.apply #map()[%arg3, %arg1]
// WRONG-NEXT: %1 = scf.for %arg4 = %arg3 to %0 step %arg1 iter_args(%arg5 = %arg0) -> (index) {
// WRONG-NEXT: scf.yield %arg1 : index
// WRONG-NEXT: } {scheduled}
// WRONG-NEXT: %2 = scf.for %arg4 = %0 to %arg2 step %arg1 iter_args(%arg5 = %1) -> (index) {
// WRONG-NEXT: scf.yield %arg1 : index
// WRONG-NEXT: } {scheduled}
// WRONG-NEXT: return %2 : index
// WRONG-NEXT: }
// WRONG-NEXT: transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
// WRONG-NEXT: %0 = transform.structured.match attributes {scheduled} in %arg0 : (!transform.any_op) -> !transform.any_op
// WRONG-NEXT: %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
// WRONG-NEXT: %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
// WRONG-NEXT: transform.yield
// WRONG-NEXT: }
// WRONG-NEXT: }
