// RUN: torch-mlir-opt --pass-pipeline='builtin.module(torch-adjust-calling-conventions)' %s | FileCheck %s
// symptom: invalid-ir 'func.return' op has 2 operands, but enclosing function (@main) returns 1
// cause: mlir::torch::Torch::AdjustCallingConventionForReturn
// bug: A tuple that is passed in and returned is unpacked at the return, and not in the function's type.
// source: not searched
// pipeline: builtin.module(torch-adjust-calling-conventions)
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.tuple<int, int>) -> !torch.tuple<int, int> {
  return %arg0 : !torch.tuple<int, int>
}

// It succeeds, and prints something:
// CHECK: {{.}}
