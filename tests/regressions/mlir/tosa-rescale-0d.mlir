// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::inversePermutation < libMLIR.so.22.1+0x389ffa0 < mlir::IndexingMapOpInterface::verifyImpl
// cause: RescaleConverter
// bug: The lowering of rescale crashes on a tensor of rank 0 whose multiplier is no constant.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(tosa-to-linalg))
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi16>, %arg2: tensor<1xi8>, %arg3: tensor<1xi32>) {
  %0 = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  %1 = "tosa.rescale"(%arg0, %arg1, %0, %arg3, %arg2) {per_channel = false, scale32 = false, input_unsigned = false, output_unsigned = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>} : (tensor<i32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<i8>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
