// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))' %s | FileCheck %s
// symptom: crash SIGABRT in libMLIR.so.22.1+0x3ae3f10 < libMLIR.so.22.1+0x3ae63d0 < libMLIR.so.22.1+0x61bee40
// cause: RankReduceMatmul<mlir::linalg::MatmulOp, mlir::linalg::VecmatOp>
// bug: Reducing the rank of a matmul aborts on a buffer with a layout.
// source: not searched
// pipeline: builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: memref<1x1xf32>, %arg1: memref<1x1xf32>, %arg2: memref<1x1xf32, strided<[1, 1], offset: 2>>) {
  linalg.matmul ins(%arg1, %arg0 : memref<1x1xf32>, memref<1x1xf32>) outs(%arg2 : memref<1x1xf32, strided<[1, 1], offset: 2>>)
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
