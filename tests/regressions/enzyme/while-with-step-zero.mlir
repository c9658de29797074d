// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash SIGFPE in mlir::enzyme::WhileLoopInfo::getConstantNumIters < RemoveNoOpsFromWhileLoop::matchAndRewriteImpl < mlir::PatternApplicator::matchAndRewrite
// cause: mlir::enzyme::WhileLoopInfo::getConstantNumIters
// bug: Counting the rounds of a while whose counter never changes divides by zero.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<i32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = stablehlo.while(%arg0 = %0) : tensor<i32> cond {
    %2 = stablehlo.compare LT, %arg0, %0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  } do {
    stablehlo.return %arg0 : tensor<i32>
  }
  return %1 : tensor<i32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
