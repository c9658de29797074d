// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir expected add/mul op in the body
// cause: mlir::VectorConvertToLLVMPattern<mlir::arith::AddIOp, mlir::LLVM::AddOp, mlir::arith::AttrConvertOverflowToLLVM>
// bug: The conversion to the LLVM dialect rewrites the body of a named matmul, which is then invalid.
// source: https://github.com/llvm/llvm-project/issues/217967
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>) {
  %0 = linalg.matmul ins(%arg1, %arg0 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
