// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(run([], m, "")[1])' enzyme-batch %s | FileCheck %s
// symptom: round-trip elements hex data size is invalid for provided type: 'tensor<3x2x3x3x2xf32>'
// cause: mlir::enzyme::batchutils::batchCloneBlock
// bug: Batching gives an arith.constant that is not a splat the batched type without repeating its data, so the rest is read from beyond its end.
// source: no report found
// pipeline: builtin.module(enzyme-batch)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() {
  "enzyme.batch"() {fn = @callee_1, batch_shape = array<i64: 3, 2>} : () -> ()
  return
}
func.func private @callee_1() {
  %0 = arith.constant dense<[[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]], [[7.0, 8.0], [9.0, 10.0], [11.0, 12.0]], [[13.0, 14.0], [15.0, 16.0], [17.0, 18.0]]]> : tensor<3x3x2xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
