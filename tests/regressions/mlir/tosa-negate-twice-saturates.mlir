// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2: expected -32767, got -32768
// cause: tosa.negate folder
// bug: Two negations are folded away, though the first saturates at the least integer.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
// input: dense<[16, -8, -32768]> : tensor<3xi16>
func.func @main(%arg0: tensor<3xi16>) -> tensor<3xi16> {
  %0 = "tosa.const"() {values = dense<0> : tensor<1xi16>} : () -> tensor<1xi16>
  %1 = "tosa.negate"(%arg0, %0, %0) : (tensor<3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  %2 = "tosa.negate"(%1, %0, %0) : (tensor<3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return %2 : tensor<3xi16>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<3xi16>) -> tensor<3xi16> {
// WRONG-NEXT: return %arg0 : tensor<3xi16>
// WRONG-NEXT: }
// WRONG-NEXT: }
