// RUN: mlir-opt-22 --pass-pipeline='builtin.module(scf-forall-to-for)' %s | FileCheck %s
// symptom: crash SIGSEGV in libMLIR.so.22.1+0x5919860 < mlir::tensor::ExtractSliceOp::verifyInvariantsImpl < mlir::op_definition_impl::verifyTraits<...>
// cause: mlir::scf::forallToForLoop
// bug: Converting scf.forall to scf.for ignores shared tensors, and erases values that are still used.
// source: https://github.com/llvm/llvm-project/issues/108164
// pipeline: builtin.module(scf-forall-to-for)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xindex>) {
  %0 = scf.forall (%arg1) = (0) to (1) step (1) shared_outs(%arg2 = %arg0) -> (tensor<1xindex>) {
    %1 = tensor.extract_slice %arg2[%arg1] [1] [1] : tensor<1xindex> to tensor<1xindex>
    scf.forall.in_parallel {
    }
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
