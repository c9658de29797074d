// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' 'enzyme-hlo-opt{max_constant_expansion=1}' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 2.0, got 0xFFC00000
// cause: RecognizeFromConstant
// bug: A constant that holds an infinity is rewritten as an iota times an infinite step, which gives NaN in the first lane.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt{max_constant_expansion=1})
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<2xf32> {
  %0 = stablehlo.constant dense<[2.0, 0xFF800000]> : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<2xf32> {
// WRONG-NEXT: %cst = stablehlo.constant dense<2.000000e+00> : tensor<2xf32>
// WRONG-NEXT: %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<2xf32>
// WRONG-NEXT: %0 = stablehlo.iota dim = 0 : tensor<2xf32>
// WRONG-NEXT: %1 = stablehlo.multiply %0, %cst_0 : tensor<2xf32>
// WRONG-NEXT: %2 = stablehlo.add %1, %cst : tensor<2xf32>
// WRONG-NEXT: return %2 : tensor<2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
