// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('tensor<1xf32>') doesn't match function result type ('tensor<?xf32>') in function @main
// cause: ConjReal
// bug: The conj of a real tensor is replaced by its static operand, although the result is declared dynamic.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xf32>) -> tensor<?xf32> {
  %0 = chlo.conj %arg0 : tensor<1xf32> -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
