// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' lower-complex-operations %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.concatenate' op inferred type(s) 'tensor<4xf32>' are incompatible with return type(s) of operation 'tensor<2xf32>'
// cause: SliceOpConversion
// bug: Lowering complex numbers to pairs of reals gives a concatenate of the wrong size for a slice.
// source: no report found
// pipeline: builtin.module(lower-complex-operations)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<2xcomplex<f32>>) {
  %0 = stablehlo.slice %arg0 [0:2] : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
