// RUN: mlir-opt-22 --pass-pipeline='builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3,2 no-min-max-bounds=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 0, lane 3: expected 1, got 0
// cause: libMLIR.so.22.1+0x6123de0
// bug: Tiling without min and max multiplies the inner counter by the step again in its bounds check, and skips rounds.
// source: not searched
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3,2 no-min-max-bounds=true})
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : tensor<4xi32>
// input: 1 : i32
// input: 3 : index
// input: 5 : index
// input: 0 : index
func.func @main(%arg0: memref<4xi32, strided<[?], offset: 1>>, %arg1: i32, %arg2: index, %arg3: index, %arg4: index) {
  scf.parallel (%arg5) = (%arg4) to (%arg3) step (%arg2) {
    memref.store %arg1, %arg0[%arg5] : memref<4xi32, strided<[?], offset: 1>>
    scf.reduce
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<4xi32, strided<[?], offset: 1>>, %arg1: i32, %arg2: index, %arg3: index, %arg4: index) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c3 = arith.constant 3 : index
// WRONG-NEXT: %0 = arith.muli %arg2, %c3 : index
// WRONG-NEXT: scf.parallel (%arg5) = (%arg4) to (%arg3) step (%0) {
// WRONG-NEXT: scf.parallel (%arg6) = (%c0) to (%0) step (%arg2) {
// WRONG-NEXT: %1 = arith.addi %arg6, %arg5 : index
// WRONG-NEXT: %true = arith.constant true
// WRONG-NEXT: %2 = arith.muli %arg6, %arg2 : index
// WRONG-NEXT: %3 = arith.addi %2, %arg5 : index
// WRONG-NEXT: %4 = arith.cmpi ult, %3, %arg3 : index
// WRONG-NEXT: %5 = arith.andi %true, %4 : i1
// WRONG-NEXT: scf.if %5 {
// WRONG-NEXT: memref.store %arg1, %arg0[%1] : memref<4xi32, strided<[?], offset: 1>>
// WRONG-NEXT: }
// WRONG-NEXT: scf.reduce
// WRONG-NEXT: }
// WRONG-NEXT: scf.reduce
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
