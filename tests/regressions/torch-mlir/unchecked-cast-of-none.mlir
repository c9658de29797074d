// RUN: torch-mlir-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'torch.prim.unchecked_cast' op operand type '!torch.none' and result type '!torch.int' are cast incompatible
// cause: torch.derefine nameless pattern
// bug: A cast of an optional that came from none folds to a cast of none, which is invalid.
// source: not searched
// pipeline: builtin.module(canonicalize)
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.none) {
  %0 = "torch.derefine"(%arg0) : (!torch.none) -> !torch.optional<int>
  %1 = "torch.prim.unchecked_cast"(%0) : (!torch.optional<int>) -> !torch.int
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
