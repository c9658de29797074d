// RUN: mlir-opt-22 --pass-pipeline='builtin.module(flatten-memref)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::MemRefLayoutAttrInterface::isIdentity < libMLIR.so.22.1+0x4ad5eb0 < libMLIR.so.22.1+0x61bee40
// cause: MemRefRewritePattern<mlir::vector::TransferReadOp>
// bug: flatten-memref crashes on a vector transfer whose base is a tensor.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(flatten-memref)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main(%arg0: tensor<1x1xf32>, %arg1: index, %arg2: f32, %arg3: index, %arg4: index) -> vector<1x1xf32> {
  %0 = vector.transfer_read %arg0[%arg4, %arg3], %arg2 {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d0, d1)>} : tensor<1x1xf32>, vector<1x1xf32>
  return %0 : vector<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
