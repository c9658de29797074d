// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-loop-tile{tile-size=2}),func.func(affine-loop-normalize),canonicalize,func.func(affine-loop-coalescing))' %s | FileCheck %s
// symptom: invalid-ir 'affine.store' op operand cannot be used as a dimension id
// cause: mlir::affine::coalescePerfectlyNestedAffineLoops
// bug: Loop coalescing leaves an affine store with an index that is no valid dimension.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-loop-tile{tile-size=2}),func.func(affine-loop-normalize),canonicalize,func.func(affine-loop-coalescing))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: f32, %arg1: tensor<3x1xf32>) {
  %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<3x1xf32>) -> tensor<3x1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
