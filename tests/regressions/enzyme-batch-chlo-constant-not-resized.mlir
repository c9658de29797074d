// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-batch %s
// symptom: invalid-ir 'chlo.constant' op inferred type(s) 'tensor<i16>' are incompatible with return type(s) of operation 'tensor<2x1xi16>'
// cause: mlir::enzyme::batchutils::batchCloneBlock
// bug: Batching gives a chlo.constant the batched type and leaves its value as it was.
// source: https://github.com/EnzymeAD/Enzyme-JAX/issues/2559
// pipeline: builtin.module(enzyme-batch)
// target: enzyme@0.0.14
// reproduces: enzyme@0.0.14
// fixed: enzyme@0.0.15 enzyme@0.0.16
func.func @main() {
  enzyme.batch @callee() {batch_shape = array<i64: 2, 1>} : () -> ()
  return
}
func.func private @callee() {
  %0 = chlo.constant dense<3> : tensor<i16>
  return
}
