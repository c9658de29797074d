// RUN: mlir-opt-22 --pass-pipeline='builtin.module()' %s
// symptom: crash SIGSEGV in mlir::linalg::BroadcastOp::verify < libMLIR.so.22.1+0x380cd54 < libMLIR.so.22.1+0x380935f
// cause: mlir::linalg::BroadcastOp::verify
// exotic: an invalid program
// bug: The verifier of linalg.broadcast crashes on a repeated dimension.
// source: https://github.com/llvm/llvm-project/pull/211203
// newer-llvm: gone in iree-opt
// pipeline: builtin.module()
// target: mlir@22
// breaks: linalg.broadcast: dimensions: expected no repeated value, got [1, 1]
// reproduces: mlir@22
"func.func"() ({
^bb0(%arg0: tensor<f16>, %arg1: tensor<4x2xf16>):
  %0 = "linalg.broadcast"(%arg0, %arg1) ({
  ^bb0(%arg2: f16, %arg3: f16):
    "linalg.yield"(%arg2) : (f16) -> ()
  }) {dimensions = array<i64: 1, 1>} : (tensor<f16>, tensor<4x2xf16>) -> tensor<4x2xf16>
  "func.return"(%0) : (tensor<4x2xf16>) -> ()
}) {sym_name = "main", function_type = (tensor<f16>, tensor<4x2xf16>) -> tensor<4x2xf16>} : () -> ()
