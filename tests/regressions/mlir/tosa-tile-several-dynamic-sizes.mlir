// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s | FileCheck %s
// symptom: invalid-ir 'tosa.reshape' op expected at most one target dimension to be -1
// cause: TileConverter
// bug: The lowering of tile reshapes to several sizes of -1.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(tosa-to-linalg))
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: tensor<?x?x?x?xf32>) {
  %0 = "tosa.const_shape"() {values = dense<2> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.tile"(%arg0, %0) : (tensor<?x?x?x?xf32>, !tosa.shape<4>) -> tensor<?x?x?x?xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
