// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-batch %s | FileCheck %s
// symptom: invalid-ir 'func.call' op operand type mismatch: expected operand type 'tensor<1xf32>', but provided 'tensor<1x1xf32>' for operand number 0
// cause: mlir::enzyme::batchutils::batchOperationWithoutInsertingCallOp<mlir::enzyme::BatchOp>
// bug: A batch inside a batched function becomes a call to a function that lacks the outer batch dimensions.
// source: https://github.com/EnzymeAD/Enzyme-JAX/issues/239
// pipeline: builtin.module(enzyme-batch)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main(%arg0: tensor<1x1xf32>) {
  "enzyme.batch"(%arg0) {fn = @callee, batch_shape = array<i64: 1>} : (tensor<1x1xf32>) -> ()
  return
}
func.func private @callee(%arg0: tensor<1xf32>) {
  "enzyme.batch"(%arg0) {fn = @callee_1, batch_shape = array<i64: 1>} : (tensor<1xf32>) -> ()
  return
}
func.func private @callee_1(%arg0: tensor<f32>) {
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
