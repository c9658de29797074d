// RUN: torch-mlir-opt --pass-pipeline='builtin.module()' %s | torch-mlir-opt | FileCheck %s
// symptom: round-trip expected non-function type
// cause: torch.prim.Print printer
// bug: A print of nothing is printed in a form that its parser refuses.
// source: not searched
// pipeline: builtin.module()
// reproduces: torch-mlir@20261001
func.func @main() {
  "torch.prim.Print"() : () -> ()
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
