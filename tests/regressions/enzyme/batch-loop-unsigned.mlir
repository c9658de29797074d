// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-batch %s | FileCheck %s
// symptom: invalid-ir 'arith.constant' op integer return type must be signless
// cause: genericCreateBatch
// bug: Batching an op by a loop over its slices makes an arith.constant of an unsigned type, which arith forbids.
// source: no report found
// pipeline: builtin.module(enzyme-batch)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xui32>, %arg1: tensor<1xi1>, %arg2: tensor<1xui32>) {
  "enzyme.batch"(%arg0, %arg1, %arg2) {fn = @callee, batch_shape = array<i64: 1>} : (tensor<1xui32>, tensor<1xi1>, tensor<1xui32>) -> ()
  return
}
func.func private @callee(%arg0: tensor<ui32>, %arg1: tensor<i1>, %arg2: tensor<ui32>) {
  %0 = stablehlo.while(%arg3 = %arg2) : tensor<ui32> cond {
    stablehlo.return %arg1 : tensor<i1>
  } do {
    stablehlo.return %arg0 : tensor<ui32>
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
