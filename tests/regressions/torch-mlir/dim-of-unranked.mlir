// RUN: torch-mlir-opt --pass-pipeline='builtin.module(func.func(convert-torch-to-arith))' %s | FileCheck %s
// symptom: invalid-ir 'tensor.rank' op operand #0 must be tensor of any non-token type values, but got '!torch.vtensor'
// cause: mlir::torch::ConvertAtenDimOp
// bug: The rank of a tensor without known sizes is lowered to a `tensor.rank` of the unconverted value.
// source: not searched
// pipeline: builtin.module(func.func(convert-torch-to-arith))
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.vtensor) {
  %0 = "torch.aten.dim"(%arg0) : (!torch.vtensor) -> !torch.int
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
