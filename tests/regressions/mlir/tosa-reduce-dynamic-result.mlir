// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s | FileCheck %s
// symptom: crash SIGSEGV
// cause: ReduceConverter<mlir::tosa::ReduceSumOp>
// bug: The lowering of a reduction crashes where the reduced dimension of the result is dynamic.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(tosa-to-linalg))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1x1xf32>) {
  %0 = "tosa.reduce_sum"(%arg0) {axis = 0 : i32} : (tensor<1x1xf32>) -> tensor<?x1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
