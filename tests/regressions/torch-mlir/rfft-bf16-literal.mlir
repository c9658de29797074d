// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(torch-decompose-complex-ops))' %s | FileCheck %s
// symptom: invalid-ir 'torch.vtensor.literal' op requires attribute 'value'
// cause: mlir::torch::Torch::DecomposeAtenFftRfftOp
// bug: The decomposition of a real FFT of bf16 builds a literal with no value.
// source: not searched
// pipeline: builtin.module(func.func(torch-decompose-complex-ops))
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.vtensor<[2,4],bf16>, %arg1: !torch.none) {
  %0 = "torch.constant.int"() <{value = -1 : i64}> : () -> !torch.int
  %1 = "torch.aten.fft_rfft"(%arg0, %arg1, %0, %arg1) : (!torch.vtensor<[2,4],bf16>, !torch.none, !torch.int, !torch.none) -> !torch.vtensor<[2,3],complex<bf16>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
