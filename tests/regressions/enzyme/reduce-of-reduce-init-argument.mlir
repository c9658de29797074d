// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::OperationEquivalence::isEquivalentTo < ReduceReduce::matchAndRewriteImpl < mlir::PatternApplicator::matchAndRewrite
// cause: ReduceReduce
// bug: The optimizer crashes on a reduce of a reduce where an initial value is a function argument.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0] : (tensor<1x1xi32>, tensor<i32>) -> tensor<1xi32>
   reducer(%arg2: tensor<i32>, %arg3: tensor<i32>) {
    stablehlo.return %arg3 : tensor<i32>
  }
  %1 = stablehlo.constant dense<0> : tensor<i32>
  %2 = stablehlo.reduce(%0 init: %1) across dimensions = [0] : (tensor<1xi32>, tensor<i32>) -> tensor<i32>
   reducer(%arg4: tensor<i32>, %arg5: tensor<i32>) {
    stablehlo.return %arg5 : tensor<i32>
  }
  return %2 : tensor<i32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
