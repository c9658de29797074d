// RUN: heir-opt --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'arith.addi' op requires the same type for all operands and results
// cause: mlir::heir::tensor_ext::CombineSequentialRotates
// bug: Two rotations are merged by adding their amounts, though one is an i32 and the other an index.
// source: not searched
// pipeline: builtin.module(canonicalize)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %0 = arith.constant 1 : i32
  %1 = "tensor_ext.rotate"(%arg0, %0) : (tensor<1xi32>, i32) -> tensor<1xi32>
  %2 = arith.constant 1 : index
  %3 = "tensor_ext.rotate"(%1, %2) : (tensor<1xi32>, index) -> tensor<1xi32>
  return %3 : tensor<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
