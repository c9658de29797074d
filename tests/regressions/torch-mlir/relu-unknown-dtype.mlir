// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(convert-torch-to-stablehlo))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::detail::InterfaceMap::lookup<mlir::FloatType> < mlir::torch::torch_to_stablehlo::ConvertAtenOp<mlir::torch::Torch::AtenReluOp>::matchAndRewrite < mlir::OpConversionPattern<mlir::torch::Torch::AtenReluOp>::matchAndRewrite
// cause: mlir::torch::torch_to_stablehlo::ConvertAtenOp<mlir::torch::Torch::AtenReluOp>
// bug: The lowering of a relu to StableHLO crashes on a tensor whose type is not known.
// source: not searched
// pipeline: builtin.module(func.func(convert-torch-to-stablehlo))
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.vtensor) {
  %0 = "torch.aten.relu"(%arg0) : (!torch.vtensor) -> !torch.vtensor
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
