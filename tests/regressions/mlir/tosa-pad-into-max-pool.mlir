// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2 at [0, 0, 0, 2]: expected -65504.0, got 0xFC00
// cause: FoldPadToTensorOp<mlir::tosa::MaxPool2dOp, PoolPadFoldAdaptor<tosa::MaxPool2dOp>>
// bug: Padding with the lowest finite number is folded into max pooling, where it no longer beats negative infinity.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
// input: dense<[[[[-2.7512e-02, 65504.0, 0xFC00], [-3370.0, 1.0, -5.5], [4.25, -5.9605e-08, 0xFC00]]]]> : tensor<1x1x3x3xf16>
func.func @main(%arg0: tensor<1x1x3x3xf16>) -> tensor<1x1x3x3xf16> {
  %0 = "tosa.const_shape"() {values = dense<[0, 0, 0, 0, 2, 2, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() {values = dense<-65504.0> : tensor<1xf16>} : () -> tensor<1xf16>
  %2 = "tosa.pad"(%arg0, %0, %1) : (tensor<1x1x3x3xf16>, !tosa.shape<8>, tensor<1xf16>) -> tensor<1x1x7x3xf16>
  %3 = "tosa.max_pool2d"(%2) {stride = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, kernel = array<i64: 1, 3>} : (tensor<1x1x7x3xf16>) -> tensor<1x1x3x3xf16>
  return %3 : tensor<1x1x3x3xf16>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1x3x3xf16>) -> tensor<1x1x3x3xf16> {
// WRONG-NEXT: %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 3>, pad = array<i64: 0, 0, 2, 2>, stride = array<i64: 1, 2>} : (tensor<1x1x3x3xf16>) -> tensor<1x1x3x3xf16>
// WRONG-NEXT: return %0 : tensor<1x1x3x3xf16>
// WRONG-NEXT: }
// WRONG-NEXT: }
