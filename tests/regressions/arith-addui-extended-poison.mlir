// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s
// symptom: crash SIGSEGV in mlir::TypedAttr::getType < mlir::arith::AddUIExtendedOp::fold < libMLIR.so.22.1+0x2fcf811
// cause: arith.addui_extended folder
// exotic: poison
// bug: The folder of addui_extended crashes on a poison operand.
// source: https://github.com/llvm/llvm-project/issues/181534
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
func.func @main() -> i32 {
  %0 = ub.poison : i32
  %1, %2 = arith.addui_extended %0, %0 : i32, i1
  return %1 : i32
}
