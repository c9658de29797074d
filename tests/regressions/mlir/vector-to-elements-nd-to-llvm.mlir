// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.extractelement' op operand #0 must be LLVM dialect-compatible vector type, but got '!llvm.array<2 x vector<4xf32>>'
// cause: VectorToElementsLowering
// bug: The lowering of to_elements extracts from an array as if it were a vector.
// source: https://github.com/iree-org/iree/issues/22007
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: vector<2x4xf32>) -> f32 {
  %0, %1, %2, %3, %4, %5, %6, %7 = vector.to_elements %arg0 : vector<2x4xf32>
  return %0 : f32
}

// It succeeds, and prints something:
// CHECK: {{.}}
