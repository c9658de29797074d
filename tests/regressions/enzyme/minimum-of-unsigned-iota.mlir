// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0, got 254
// cause: MinMaxIotaConstSimplify<mlir::stablehlo::MinOp>
// bug: The minimum of 0 and an unsigned constant that counts up from 254 folds to that constant.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<2xui8> {
  %0 = stablehlo.constant dense<[254, 255]> : tensor<2xui8>
  %1 = stablehlo.constant dense<0> : tensor<2xui8>
  %2 = stablehlo.minimum %0, %1 : tensor<2xui8>
  return %2 : tensor<2xui8>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<2xui8> {
// WRONG-NEXT: %c = stablehlo.constant dense<[254, 255]> : tensor<2xui8>
// WRONG-NEXT: return %c : tensor<2xui8>
// WRONG-NEXT: }
// WRONG-NEXT: }
