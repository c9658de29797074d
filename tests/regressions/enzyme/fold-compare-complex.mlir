// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Unsupported element type: complex<fN> in mlir::stablehlo::Element::operator> < mlir::stablehlo::Element::operator>= < mlir::stablehlo::compareOp
// cause: mlir::stablehlo::Element::operator>
// bug: Constant folding of an ordered comparison of complex numbers aborts.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<1xi1> {
  %0 = stablehlo.constant dense<(1.0, 0.0)> : tensor<1xcomplex<f32>>
  %1 = stablehlo.compare GE, %0, %0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}

// It succeeds, and prints something:
// CHECK: {{.}}
