// RUN: heir-opt --pass-pipeline='builtin.module(wrap-generic)' %s | FileCheck %s
// symptom: invalid-ir 'affine.load' op operand cannot be used as a dimension id
// cause: mlir::heir::WrapWithGeneric
// bug: An index argument is wrapped in a secret region, where it is no affine dimension.
// source: not searched
// pipeline: builtin.module(wrap-generic)
// reproduces: heir@2026.11.1
func.func @main(%arg0: memref<1xi32> {secret.secret}, %arg1: index) {
  %0 = "affine.load"(%arg0, %arg1) <{map = affine_map<(d0) -> (d0)>}> : (memref<1xi32>, index) -> i32
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
