// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-shape result 0: expected a tensor<1x5x3x1xf32>, got a tensor<1x5x1x1xf32>
// cause: PadSliceOptimization
// bug: A slice of size -1 that is folded into a pad loses the padding of that dimension.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1x4x1x1xf32>
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1x4x1x1xf32>) -> tensor<1x5x?x1xf32> {
  %0 = "tosa.const_shape"() {values = dense<[0, 0, 1, 0, 0, 2, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.pad"(%arg1, %0, %arg0) : (tensor<1x4x1x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x5x?x1xf32>
  %2 = "tosa.const_shape"() {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = "tosa.const_shape"() {values = dense<[1, 5, -1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = "tosa.slice"(%1, %2, %3) : (tensor<1x5x?x1xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x5x?x1xf32>
  return %4 : tensor<1x5x?x1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1x4x1x1xf32>) -> tensor<1x5x?x1xf32> {
// WRONG-NEXT: %0 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
// WRONG-NEXT: %1 = tosa.const_shape  {values = dense<[1, 5, -1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// WRONG-NEXT: %2 = tosa.const_shape  {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// WRONG-NEXT: %3 = tosa.pad %arg1, %2, %arg0 : (tensor<1x4x1x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x5x1x1xf32>
// WRONG-NEXT: %4 = tosa.slice %3, %0, %1 : (tensor<1x5x1x1xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x5x?x1xf32>
// WRONG-NEXT: return %4 : tensor<1x5x?x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
