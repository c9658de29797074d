// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-codegen-canonicalize-scf-for))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::FloatType::getWidth < mlir::iree_compiler::IREE::Util::getTypeBitWidth < mlir::iree_compiler::PackForOpInductionVarVector::matchAndRewrite
// cause: mlir::iree_compiler::PackForOpInductionVarVector
// bug: Packing the vectors that a loop carries asks for the bit width of index, and crashes.
// source: no report found
// pipeline: builtin.module(func.func(iree-codegen-canonicalize-scf-for))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: vector<1xindex>, %arg1: index, %arg2: vector<1xindex>, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> index {
  %0, %1 = scf.for %arg7 = %arg5 to %arg4 step %arg6 iter_args(%arg8 = %arg3, %arg9 = %arg2) -> (index, vector<1xindex>) {
    scf.yield %arg1, %arg0 : index, vector<1xindex>
  }
  return %0 : index
}

// It succeeds, and prints something:
// CHECK: {{.}}
