// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-data-copy-generate),convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'llvm.call' op operand type mismatch for operand 0: '!llvm.ptr<1>' != '!llvm.ptr'
// cause: DeallocOpLowering
// bug: The lowering of dealloc passes a pointer of another address space to free without a cast.
// source: no report found
// pipeline: builtin.module(one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-data-copy-generate),convert-to-llvm)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xf32>) outs(%arg0 : tensor<1xf32>) {
  ^bb0(%arg2: f32, %arg3: f32):
    linalg.yield %arg2 : f32
  } -> tensor<1xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
