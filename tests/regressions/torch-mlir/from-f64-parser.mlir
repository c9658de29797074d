// RUN: torch-mlir-opt --pass-pipeline='builtin.module()' %s | torch-mlir-opt | FileCheck %s
// symptom: round-trip SIGSEGV
// cause: torch_c.from_f64 printer
// bug: Parsing the printed form of the conversion from f64 crashes, where no torch op came before it.
// source: not searched
// pipeline: builtin.module()
// reproduces: torch-mlir@20261001
func.func @main(%arg0: f64) {
  %0 = "torch_c.from_f64"(%arg0) : (f64) -> !torch.float
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
