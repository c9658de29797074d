// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | mlir-opt-22
// symptom: round-trip elements literal type must have static shape
// cause: arith.cmpi folder
// bug: A comparison of a tensor with itself folds to a constant whose type has a dynamic size.
// source: https://github.com/llvm/llvm-project/pull/178428
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<3x?xi16>) -> tensor<3x?xi1> {
  %0 = arith.cmpi ne, %arg0, %arg0 : tensor<3x?xi16>
  return %0 : tensor<3x?xi1>
}
