// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' lower-complex-operations %s | FileCheck %s
// symptom: invalid-ir the number of elements in start_indices (2) does not match the rank of the operand (1)
// cause: MulOpConversion
// bug: Lowering complex numbers to pairs of reals slices the operand of a multiply with the wrong rank.
// source: not searched
// pipeline: builtin.module(lower-complex-operations)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1xcomplex<f32>>) {
  %0 = stablehlo.multiply %arg0, %arg0 : tensor<1xcomplex<f32>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
