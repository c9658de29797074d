// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-batch %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 3, got 2
// cause: mlir::enzyme::batchutils::batchCloneBlock
// bug: Batching adds the batch rank to the negative dimension of a sort, and so sorts along another dimension.
// source: no report found
// pipeline: builtin.module(enzyme-batch)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<[[[2], [3]]]> : tensor<1x2x1xi32>
func.func @main(%arg0: tensor<1x2x1xi32>) -> tensor<1x2x1xi32> {
  %0 = "enzyme.batch"(%arg0) {fn = @callee, batch_shape = array<i64: 1>} : (tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
  return %0 : tensor<1x2x1xi32>
}
func.func private @callee(%arg0: tensor<2x1xi32>) -> tensor<2x1xi32> {
  %0 = "stablehlo.sort"(%arg0) ({
  ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
    %1 = stablehlo.compare GT, %arg1, %arg2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %1 : tensor<i1>
  }) {dimension = -2 : i64} : (tensor<2x1xi32>) -> tensor<2x1xi32>
  return %0 : tensor<2x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1x2x1xi32>
// WRONG-NEXT: %0 = call @batched_callee(%arg0) : (tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
// WRONG-NEXT: return %0 : tensor<1x2x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee(%arg0: tensor<2x1xi32>
// WRONG-NEXT: %0 = "stablehlo.sort"(%arg0) <{dimension = -2 : i64}> ({
// WRONG-NEXT: ^bb0(%arg1: tensor<i32>
// WRONG-NEXT: %1 = stablehlo.compare GT, %arg1, %arg2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %1 : tensor<i1>
// WRONG-NEXT: }) : (tensor<2x1xi32>) -> tensor<2x1xi32>
// WRONG-NEXT: return %0 : tensor<2x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @batched_callee(%arg0: tensor<1x2x1xi32>
// WRONG-NEXT: %0 = "stablehlo.sort"(%arg0) <{dimension = -1 : i64}> ({
// WRONG-NEXT: ^bb0(%arg1: tensor<i32>
// WRONG-NEXT: %1 = stablehlo.compare GT, %arg1, %arg2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %1 : tensor<i1>
// WRONG-NEXT: }) : (tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
// WRONG-NEXT: return %0 : tensor<1x2x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
