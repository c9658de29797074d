// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.scatter' op inferred type(s) 'tensor<2x1x1xf64>' are incompatible with return type(s) of operation 'tensor<2x1x1xf32>'
// cause: SplitComplexScatter
// bug: A complex scatter whose body has a wider element type is split into two whose results keep the narrow one.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1x1xcomplex<f32>>, %arg1: tensor<1x1x1xcomplex<f32>>, %arg2: tensor<1x1xi32>) -> tensor<1x1xcomplex<f64>> {
  %0 = "stablehlo.scatter"(%arg0, %arg2, %arg1) ({
  ^bb0(%arg3: tensor<complex<f64>>, %arg4: tensor<complex<f64>>):
    stablehlo.return %arg4 : tensor<complex<f64>>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>} : (tensor<1x1xcomplex<f32>>, tensor<1x1xi32>, tensor<1x1x1xcomplex<f32>>) -> tensor<1x1xcomplex<f64>>
  return %0 : tensor<1x1xcomplex<f64>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
