// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-batch %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1 at [0, 1]: expected 5, got 6
// cause: mlir::enzyme::batchutils::batchCloneBlock
// bug: Batching copies a broadcasting CHLO op with only its types changed, so that the batch dimension of the lower-ranked operand lines up with a data dimension.
// source: no report found
// pipeline: builtin.module(enzyme-batch)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<[5, 6]> : tensor<2xi32>
// input: dense<0> : tensor<2x2xi32>
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = "enzyme.batch"(%arg0, %arg1) {fn = @callee, batch_shape = array<i64: 2>} : (tensor<2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
func.func private @callee(%arg0: tensor<i32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %0 = chlo.broadcast_or %arg1, %arg0 : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<2xi32>
// WRONG-NEXT: %0 = call @batched_callee(%arg0, %arg1) : (tensor<2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
// WRONG-NEXT: return %0 : tensor<2x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee(%arg0: tensor<i32>
// WRONG-NEXT: %0 = chlo.broadcast_or %arg1, %arg0 : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
// WRONG-NEXT: return %0 : tensor<2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @batched_callee(%arg0: tensor<2xi32>
// WRONG-NEXT: %0 = chlo.broadcast_or %arg1, %arg0 : (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
// WRONG-NEXT: return %0 : tensor<2x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
