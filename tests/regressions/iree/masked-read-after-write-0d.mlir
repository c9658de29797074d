// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-codegen-optimize-tensor-insert-extract-slices))' %s | FileCheck %s
// symptom: invalid-ir 'arith.select' op failed to verify that condition is signless i1 or has matching shape
// cause: mlir::iree_compiler::FoldTransferRAW
// exotic: a vector of rank 0
// bug: A masked read of a 0-d vector that was just written becomes a select with a mask of another shape.
// source: no report found
// pipeline: builtin.module(func.func(iree-codegen-optimize-tensor-insert-extract-slices))
// target: iree@3.14.0
// reproduces: iree@3.14.0
func.func @main(%arg0: vector<1xi1>, %arg1: tensor<f32>, %arg2: vector<f32>, %arg3: f32) -> vector<f32> {
  %0 = vector.transfer_write %arg2, %arg1[] {in_bounds = [], permutation_map = affine_map<() -> ()>} : vector<f32>, tensor<f32>
  %1 = vector.transfer_read %0[], %arg3, %arg0 {in_bounds = [], permutation_map = affine_map<() -> ()>} : tensor<f32>, vector<f32>
  return %1 : vector<f32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
