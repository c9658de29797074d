// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 4, got 0
// cause: mlir::affine::loopUnrollByFactor
// bug: An unrolled affine loop that yields its counter gives the counter of the first copy of the body, not of the last.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: 1 : index
func.func @main(%arg0: index) -> index {
  %0, %1 = affine.for %arg1 = 0 to 7 step 4 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (index, index) {
    %2 = arith.constant 1 : index
    affine.yield %arg1, %2 : index, index
  }
  return %0 : index
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0 + 4)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: index) -> index {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %0 = affine.apply #map(%c0)
// WRONG-NEXT: %c1_0 = arith.constant 1 : index
// WRONG-NEXT: return %c0 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
