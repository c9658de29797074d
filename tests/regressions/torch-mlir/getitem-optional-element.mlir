// RUN: torch-mlir-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('!torch.vtensor<[1,1,1,1],f32>') doesn't match function result type ('!torch.optional<vtensor>') in function @main
// cause: torch.aten.__getitem__.t nameless pattern
// bug: Taking an element of a list of optionals folds to the tensor itself, which has another type.
// source: not searched
// pipeline: builtin.module(canonicalize)
// reproduces: torch-mlir@20261001
func.func @main(%arg0: !torch.vtensor<[1,1,1,1],f32>) -> !torch.optional<vtensor> {
  %0 = "torch.prim.ListConstruct"(%arg0) : (!torch.vtensor<[1,1,1,1],f32>) -> !torch.list<optional<vtensor>>
  %1 = "torch.constant.int"() <{value = 0 : i64}> : () -> !torch.int
  %2 = "torch.aten.__getitem__.t"(%0, %1) : (!torch.list<optional<vtensor>>, !torch.int) -> !torch.optional<vtensor>
  return %2 : !torch.optional<vtensor>
}

// It succeeds, and prints something:
// CHECK: {{.}}
