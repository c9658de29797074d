// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::DenseElementsAttr::IntElementIterator::operator* < libMLIR.so.22.1+0x6083720 < libMLIR.so.22.1+0x606b0d0
// cause: tosa.reshape folder
// bug: The folder crashes on the reshape of a constant to a size of -1.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main() -> tensor<24xi32> {
  %0 = "tosa.const"() {values = dense<[[[1, -1], [0, 2], [3, -5]], [[-8, 32], [8388608, 12], [0, 8]], [[-3, 0], [1512082104, 2], [2, 2]], [[8191, 32], [2, 1], [-7, 1]]]> : tensor<4x3x2xi32>} : () -> tensor<4x3x2xi32>
  %1 = "tosa.const_shape"() {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = "tosa.reshape"(%0, %1) : (tensor<4x3x2xi32>, !tosa.shape<1>) -> tensor<24xi32>
  return %2 : tensor<24xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
