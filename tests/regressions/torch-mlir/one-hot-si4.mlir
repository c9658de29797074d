// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(torch-decompose-complex-ops))' %s | FileCheck %s
// symptom: crash LLVM ERROR: Unhandled type in getScalarTypeForType: siN in mlir::torch::Torch::getScalarTypeForType < mlir::torch::Torch::convertTensorToDtype < mlir::torch::Torch::DecomposeAtenOneHotOp::matchAndRewrite
// cause: mlir::torch::Torch::DecomposeAtenOneHotOp
// bug: The decomposition of a one-hot aborts on integers of 4 bits.
// source: not searched
// pipeline: builtin.module(func.func(torch-decompose-complex-ops))
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.vtensor<[3],si4>, %arg1: !torch.int) {
  %0 = "torch.aten.one_hot"(%arg0, %arg1) : (!torch.vtensor<[3],si4>, !torch.int) -> !torch.vtensor<[3,?],si4>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
