// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-parallelize{parallel-reductions=true}))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 0.0, got 0x80
// cause: mlir::matchReduction
// exotic: a float of an unusual width
// bug: A maximum over a float type without infinity is parallelized with NaN as its identity.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-parallelize{parallel-reductions=true}))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: 0 : index
// input: 0.0 : f8E4M3FNUZ
// input: 0.0 : f8E4M3FNUZ
func.func @main(%arg0: index, %arg1: f8E4M3FNUZ, %arg2: f8E4M3FNUZ) -> f8E4M3FNUZ {
  %0 = affine.for %arg3 = 0 to affine_map<()[s0] -> (s0)>()[%arg0] iter_args(%arg4 = %arg2) -> (f8E4M3FNUZ) {
    %1 = arith.maximumf %arg4, %arg1 : f8E4M3FNUZ
    affine.yield %1 : f8E4M3FNUZ
  }
  return %0 : f8E4M3FNUZ
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: index, %arg1: f8E4M3FNUZ, %arg2: f8E4M3FNUZ) -> f8E4M3FNUZ {
// WRONG-NEXT: %0 = affine.parallel (%arg3) = (0) to (symbol(%arg0)) reduce ("maximumf") -> (f8E4M3FNUZ) {
// WRONG-NEXT: affine.yield %arg1 : f8E4M3FNUZ
// WRONG-NEXT: }
// WRONG-NEXT: %1 = arith.maximumf %arg2, %0 : f8E4M3FNUZ
// WRONG-NEXT: return %1 : f8E4M3FNUZ
// WRONG-NEXT: }
// WRONG-NEXT: }
