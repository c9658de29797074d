// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in stablehlo.slice: at run time, stablehlo.slice C3: limit_indices: expected at most [3, 3], got [4, 2]
// cause: SliceSlice
// bug: Two slices of a dynamic tensor are merged into one whose limit is rounded up to the stride, past the end of the tensor.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<0> : tensor<3x3xi32>
func.func @main(%arg0: tensor<?x3xi32>) -> tensor<1x1xi32> {
  %0 = stablehlo.slice %arg0 [0:1:4, 1:3] : (tensor<?x3xi32>) -> tensor<1x2xi32>
  %1 = stablehlo.slice %0 [0:1, 0:1] : (tensor<1x2xi32>) -> tensor<1x1xi32>
  return %1 : tensor<1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<?x3xi32>
// WRONG-NEXT: %0 = stablehlo.slice %arg0 [0:4:4, 1:2] : (tensor<?x3xi32>) -> tensor<1x1xi32>
// WRONG-NEXT: return %0 : tensor<1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
