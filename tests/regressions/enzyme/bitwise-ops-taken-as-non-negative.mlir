// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got -1
// cause: mlir::enzyme::GuaranteedResultAnalysisBase<mlir::enzyme::NonNegativeResultAnalysis>::guaranteed
// bug: The results of not, and, or and xor on signed integers are taken to be non-negative, so that abs is dropped and comparisons fold wrongly.
// source: https://github.com/EnzymeAD/Enzyme-JAX/issues/2651
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0> : tensor<1xi32>
func.func @main(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %0 = stablehlo.not %arg0 : tensor<1xi32>
  %1 = stablehlo.abs %0 : tensor<1xi32>
  return %1 : tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1xi32>
// WRONG-NEXT: %0 = stablehlo.not %arg0 {enzymexla.non_negative = [#enzymexla.guaranteed<GUARANTEED>]} : tensor<1xi32>
// WRONG-NEXT: return %0 : tensor<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
