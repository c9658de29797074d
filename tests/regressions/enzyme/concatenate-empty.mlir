// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::DenseElementsAttr::isSplat < mlir::enzyme::CheckedOpRewritePattern<...>::matchAndRewrite < mlir::PatternApplicator::matchAndRewrite
// cause: ConcatViewCSE
// exotic: a dimension of size 0
// bug: The optimizer crashes on a concatenate of empty tensors.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main(%arg0: tensor<0xf32>) -> tensor<0xf32> {
  %0 = stablehlo.concatenate %arg0, %arg0, %arg0, dim = 0 : (tensor<0xf32>, tensor<0xf32>, tensor<0xf32>) -> tensor<0xf32>
  return %0 : tensor<0xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
