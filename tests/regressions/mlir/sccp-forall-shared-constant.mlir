// RUN: mlir-opt-22 --pass-pipeline='builtin.module(int-range-optimizations)' %s | FileCheck %s
// symptom: invalid-ir 'tensor.parallel_insert_slice' op may only insert into an output block argument
// cause: MaterializeKnownConstantValues
// bug: A shared tensor of scf.forall that starts as a constant is replaced by that constant, even as the destination of an insertion.
// source: no report found
// pipeline: builtin.module(int-range-optimizations)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<1xi32>, %arg1: index) -> tensor<1xi32> {
  %0 = arith.constant dense<1> : tensor<1xi32>
  %1 = scf.forall (%arg2) = (0) to (%arg1) step (1) shared_outs(%arg3 = %0) -> (tensor<1xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %1 : tensor<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
