// RUN: torch-mlir-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::FloatAttr::getValue < comparisonScaleFolder < mlir::torch::Torch::AtenNeScalarOp::fold
// cause: torch.aten.ne.Scalar folder
// bug: The folder of a comparison of integer elements with a float scalar reads them as floats.
// source: not searched
// pipeline: builtin.module(canonicalize)
// reproduces: torch-mlir@20261001
func.func @main() {
  %0 = "torch.vtensor.literal"() <{value = dense<15> : tensor<1xui4>}> : () -> !torch.vtensor<[1],ui4>
  %1 = "torch.constant.float"() <{value = 128.0 : f64}> : () -> !torch.float
  %2 = "torch.aten.ne.Scalar"(%0, %1) : (!torch.vtensor<[1],ui4>, !torch.float) -> !torch.vtensor<[1],i1>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
