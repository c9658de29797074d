// RUN: iree-opt --pass-pipeline='builtin.module(iree-util-optimize-int-arithmetic)' %s | FileCheck %s
// symptom: crash SIGFPE in mlir::iree_compiler::IREE::Util::detail::InferIntDivisibilityOpInterfaceInterfaceTraits::FallbackModel<...>::inferResultDivisibility < mlir::iree_compiler::IREE::Util::IntegerDivisibilityAnalysis::visitOperation < mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitOperation
// cause: mlir::iree_compiler::IREE::Util::detail::InferIntDivisibilityOpInterfaceInterfaceTraits::FallbackModel<...>::inferResultDivisibility
// bug: The divisibility analysis ends the compiler with SIGFPE on an arith.divui by a constant zero.
// source: no report found
// pipeline: builtin.module(iree-util-optimize-int-arithmetic)
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: i32) {
  %0 = arith.constant 0 : i32
  %1 = arith.divui %arg0, %0 : i32
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
