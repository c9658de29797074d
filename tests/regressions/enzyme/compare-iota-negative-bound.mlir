// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: CompareIotaConstSimplify
// bug: The test that an iota is at least -1 folds to false.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<1xi1> {
  %0 = stablehlo.iota dim = 0 : tensor<1xi32>
  %1 = stablehlo.constant dense<-1> : tensor<1xi32>
  %2 = stablehlo.compare GE, %0, %1 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
  return %2 : tensor<1xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<1xi1> {
// WRONG-NEXT: %c = stablehlo.constant dense<false> : tensor<1xi1>
// WRONG-NEXT: return %c : tensor<1xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
