// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(convert-torch-to-linalg))' %s | FileCheck %s
// symptom: crash SIGSEGV in ConvertAtenUnflattenIntOp::matchAndRewrite < mlir::OpConversionPattern<mlir::torch::Torch::AtenUnflattenIntOp>::matchAndRewrite < mlir::ConversionPattern::matchAndRewrite
// cause: ConvertAtenUnflattenIntOp
// bug: The lowering of an unflatten crashes where its sizes are not a constructed list.
// source: not searched
// pipeline: builtin.module(func.func(convert-torch-to-linalg))
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.vtensor<[?,3],f32>, %arg1: !torch.list<int>) {
  %0 = "torch.constant.int"() <{value = -1 : i64}> : () -> !torch.int
  %1 = "torch.aten.unflatten.int"(%arg0, %0, %arg1) : (!torch.vtensor<[?,3],f32>, !torch.int, !torch.list<int>) -> !torch.vtensor<[?,?,3],f32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
