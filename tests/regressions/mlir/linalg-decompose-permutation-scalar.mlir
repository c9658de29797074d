// RUN: mlir-opt-22 --pass-pipeline='builtin.module(linalg-specialize-generic-ops)' %s | FileCheck %s
// symptom: crash SIGSEGV in libMLIR.so.22.1+0x3e01f90 < libMLIR.so.22.1+0x61bee40 < mlir::PatternApplicator::matchAndRewrite
// cause: DecomposeProjectedPermutation
// bug: Decomposing the maps of a generic op crashes on a scalar operand.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(linalg-specialize-generic-ops)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1xi32>, %arg1: i32, %arg2: tensor<1xi32>) -> tensor<1xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg1, %arg2 : tensor<1xi32>, i32, tensor<1xi32>) outs(%arg0 : tensor<1xi32>) {
  ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32):
    linalg.yield %arg5 : i32
  } -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
