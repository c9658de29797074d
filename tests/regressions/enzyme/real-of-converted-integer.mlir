// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | FileCheck %s
// symptom: crash LLVM ERROR: Unsupported element type: iN in mlir::stablehlo::cosine < mlir::stablehlo::cosineOp < mlir::enzyme::CheckedOpRewritePattern<...>::matchAndRewrite
// cause: mlir::stablehlo::cosine
// bug: The real part of a conversion to complex is replaced by the operand of the conversion, whatever its element type.
// source: no report found
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<f32> {
  %0 = stablehlo.constant dense<1> : tensor<i32>
  %1 = stablehlo.convert %0 : (tensor<i32>) -> tensor<complex<f32>>
  %2 = stablehlo.real %1 : (tensor<complex<f32>>) -> tensor<f32>
  %3 = stablehlo.cosine %2 : tensor<f32>
  return %3 : tensor<f32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
