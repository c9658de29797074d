// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops)' %s | FileCheck %s
// symptom: invalid-ir 'affine.for' op operand cannot be used as a dimension id
// cause: LinalgRewritePattern<mlir::affine::AffineForOp>
// bug: The lowering to affine loops takes a size that is no valid affine operand as a loop's bound.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: f32, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
  scf.for %arg5 = %arg3 to %arg2 step %arg4 {
    %0 = tensor.splat %arg0[%arg1, %arg5] : tensor<?x?xf32>
    scf.yield
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
