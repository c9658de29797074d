// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(convert-torch-to-tmtensor))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::torch::convertTorchScatterIndexAndSrcToTMScatterIndexAndSrc::'lambda'::operator < buildGenericRegion < mlir::linalg::GenericOp::build
// cause: mlir::torch::ConvertAtenScatterOp<mlir::torch::Torch::AtenScatterSrcOp>
// bug: The lowering of a scatter does not wrap a negative dimension.
// source: not searched
// pipeline: builtin.module(func.func(convert-torch-to-tmtensor))
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[1,2],si64>, %arg2: !torch.vtensor<[1,2],f32>) {
  %0 = "torch.constant.int"() <{value = -1 : i64}> : () -> !torch.int
  %1 = "torch.aten.scatter.src"(%arg0, %0, %arg1, %arg2) : (!torch.vtensor<[3,2],f32>, !torch.int, !torch.vtensor<[1,2],si64>, !torch.vtensor<[1,2],f32>) -> !torch.vtensor<[3,2],f32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
