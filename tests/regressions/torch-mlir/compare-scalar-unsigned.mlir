// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(convert-torch-to-arith),torch-backend-to-linalg-on-tensors-backend-pipeline)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value once lowered, result 0, lane 1: expected true, got false
// cause: mlir::torch::ConvertTorchConstantIntOp
// bug: The folder and the lowering of a comparison with a scalar disagree on whether ui8 elements are signed.
// source: not searched
// pipeline: builtin.module(func.func(convert-torch-to-arith))
// reproduces: torch-mlir@20261001
// lower: builtin.module(torch-backend-to-linalg-on-tensors-backend-pipeline)
func.func @main() -> !torch.vtensor<[2],i1> {
  %0 = "torch.vtensor.literal"() <{value = dense<[3, 200]> : tensor<2xui8>}> : () -> !torch.vtensor<[2],ui8>
  %1 = "torch.constant.int"() <{value = 150 : i64}> : () -> !torch.int
  %2 = "torch.aten.gt.Scalar"(%0, %1) : (!torch.vtensor<[2],ui8>, !torch.int) -> !torch.vtensor<[2],i1>
  return %2 : !torch.vtensor<[2],i1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> tensor<2xi1> {
// WRONG-NEXT: %cst = arith.constant dense<false> : tensor<2xi1>
// WRONG-NEXT: return %cst : tensor<2xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
