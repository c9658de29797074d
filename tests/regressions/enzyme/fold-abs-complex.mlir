// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Element types don't match: complex<fN> vs fN in mlir::stablehlo::Element::operator== < mlir::stablehlo::compareOp < CompareOpCanon::matchAndRewriteImpl
// cause: mlir::stablehlo::Element::operator==
// bug: Constant folding of a comparison with the abs of a complex constant aborts, because that abs still has complex elements.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<1xi1> {
  %0 = stablehlo.constant dense<(1.0, 0.0)> : tensor<1xcomplex<f32>>
  %1 = stablehlo.abs %0 : (tensor<1xcomplex<f32>>) -> tensor<1xf32>
  %2 = stablehlo.constant dense<0.0> : tensor<1xf32>
  %3 = stablehlo.compare LE, %1, %2 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  return %3 : tensor<1xi1>
}

// It succeeds, and prints something:
// CHECK: {{.}}
