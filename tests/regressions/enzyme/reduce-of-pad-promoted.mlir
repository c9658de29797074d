// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('tensor<i4>') doesn't match function result type ('tensor<i32>') in function @main
// cause: ReducePad
// exotic: an integer of an unusual width
// bug: A reduce of a pad gets the element type of its input, although its body has a wider one.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<i4>) -> tensor<i32> {
  %0 = stablehlo.constant dense<1> : tensor<2xi4>
  %1 = stablehlo.pad %0, %arg0, low = [1], high = [0], interior = [1] : (tensor<2xi4>, tensor<i4>) -> tensor<4xi4>
  %2 = stablehlo.constant dense<0> : tensor<i4>
  %3 = stablehlo.reduce(%1 init: %2) across dimensions = [0] : (tensor<4xi4>, tensor<i4>) -> tensor<i32>
   reducer(%arg1: tensor<i32>, %arg2: tensor<i32>) {
    %4 = stablehlo.add %arg2, %arg1 : tensor<i32>
    stablehlo.return %4 : tensor<i32>
  }
  return %3 : tensor<i32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
