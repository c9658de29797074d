// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(convert-torch-to-arith))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::ComplexType::getElementType < mlir::torch::Torch::convertScalarToDtype < mlir::torch::ConvertAtenBinaryScalarOp<...>::matchAndRewrite
// cause: mlir::torch::ConvertAtenBinaryScalarOp<mlir::torch::Torch::AtenAddOp, mlir::arith::AddFOp, mlir::arith::AddIOp>
// bug: The lowering of a scalar sum crashes where the result is a `!torch.number`.
// source: not searched
// pipeline: builtin.module(func.func(convert-torch-to-arith))
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.int) {
  %0 = "torch.aten.add"(%arg0, %arg0) : (!torch.int, !torch.int) -> !torch.number
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
