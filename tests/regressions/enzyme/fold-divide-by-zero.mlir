// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash SIGFPE in mlir::stablehlo::Element::operator/ < mlir::stablehlo::divideOp < mlir::enzyme::CheckedOpRewritePattern<...>::matchAndRewrite
// cause: mlir::stablehlo::Element::operator/
// bug: Constant folding of an integer divide or remainder by zero ends the compiler with SIGFPE.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<3xi32> {
  %0 = stablehlo.constant dense<0> : tensor<3xi32>
  %1 = stablehlo.divide %0, %0 : tensor<3xi32>
  return %1 : tensor<3xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
