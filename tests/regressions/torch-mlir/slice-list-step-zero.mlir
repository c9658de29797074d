// RUN: timeout 10 torch-mlir-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: hang it takes more than 512 MB of memory
// bug: The folder of a list's slice with a step of 0 allocates without end.
// source: not searched
// pipeline: builtin.module(canonicalize)
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.int) {
  %0 = "torch.constant.int"() <{value = 0 : i64}> : () -> !torch.int
  %1 = "torch.constant.int"() <{value = -1 : i64}> : () -> !torch.int
  %2 = "torch.prim.ListConstruct"(%1, %0, %arg0) : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = "torch.aten.slice.t"(%2, %0, %1, %0) : (!torch.list<int>, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
