// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::DenseElementsAttr::IntElementIterator::operator* < extractGridIotasFromAttr < extractComponentIotasFromAttr
// cause: extractGridIotasFromAttr
// exotic: a dimension of size 0
// bug: The search for a grid of scatter indices reads an element of an empty constant and crashes.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<0x1xi32>) -> tensor<1xi32> {
  %0 = "stablehlo.scatter"(%arg0, %arg2, %arg1) ({
  ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>):
    stablehlo.return %arg4 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], index_vector_dim = 0>} : (tensor<1xi32>, tensor<0x1xi32>, tensor<1x1xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
