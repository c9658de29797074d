// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-unsigned-when-equivalent)' %s | FileCheck %s
// symptom: crash SIGABRT in mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments < mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitRegionSuccessors < mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitBlock
// cause: mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments
// bug: Range analysis aborts on an affine loop whose bound is not a constant.
// source: https://github.com/llvm/llvm-project/issues/180312
// pipeline: builtin.module(arith-unsigned-when-equivalent)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: index, %arg1: index, %arg2: index) {
  %0 = affine.for %arg3 = affine_map<(d0) -> (d0)>(%arg1) to 2 step 3 iter_args(%arg4 = %arg2) -> (index) {
    affine.yield %arg0 : index
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
