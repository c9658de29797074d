// RUN: not mlir-opt-22 --pass-pipeline='builtin.module()' %s 2>&1 | FileCheck %s
// symptom: crash SIGSEGV in mlir::tensor::ConcatOp::verify < libMLIR.so.22.1+0x58df900 < libMLIR.so.22.1+0x58de410
// cause: mlir::tensor::ConcatOp::verify
// exotic: an invalid program
// bug: The verifier of concat crashes on a negative dimension.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module()
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// breaks: tensor.concat: dim: expected values in [0, 1), got [-1]
"func.func"() ({
^bb0(%arg0: tensor<1xi32>):
  %0 = "tensor.concat"(%arg0) {dim = -1 : i64} : (tensor<1xi32>) -> tensor<1xi32>
  "func.return"(%0) : (tensor<1xi32>) -> ()
}) {sym_name = "main", function_type = (tensor<1xi32>) -> tensor<1xi32>} : () -> ()

// CHECK: error:
