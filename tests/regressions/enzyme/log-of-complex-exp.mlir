// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected (2.0, 1.78318536e+00) +- 4e-05, got (2.0, -4.5)
// cause: LogSimplify
// bug: log(exp(z)) becomes z for complex z, whose imaginary part may lie outside the principal branch.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<(2.0, -4.5)> : tensor<1xcomplex<f32>>
func.func @main(%arg0: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = stablehlo.exponential %arg0 : tensor<1xcomplex<f32>>
  %1 = stablehlo.log %0 : tensor<1xcomplex<f32>>
  return %1 : tensor<1xcomplex<f32>>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xcomplex<f32>>
// WRONG-NEXT: return %arg0 : tensor<1xcomplex<f32>>
// WRONG-NEXT: }
// WRONG-NEXT: }
