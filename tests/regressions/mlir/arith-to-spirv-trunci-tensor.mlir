// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-scf-to-spirv)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::detail::OperandStorage::OperandStorage < mlir::spirv::BitwiseAndOp::create < libMLIR.so.22.1+0x29808f0
// cause: TruncIPattern
// bug: The lowering of trunci to SPIR-V crashes on a tensor.
// source: not searched
// pipeline: builtin.module(convert-scf-to-spirv)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xi32>) {
  %0 = arith.trunci %arg0 : tensor<1xi32> to tensor<1xi16>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
