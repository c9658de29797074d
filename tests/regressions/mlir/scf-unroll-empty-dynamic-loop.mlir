// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-loop-unrolling{unroll-factor=2}))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value argument 0, lane 2: expected 1.0, got 0.0
// cause: mlir::loopUnrollByFactor
// bug: Unrolling a loop whose upper bound is below its lower gives an epilogue that runs.
// source: not searched
// pipeline: builtin.module(func.func(test-loop-unrolling{unroll-factor=2}))
// target: mlir@22
// reproduces: mlir@22
// input: dense<1.0> : tensor<3xf32>
// input: 4 : index
// input: 0.0 : f32
// input: 2 : index
// input: 1 : index
func.func @main(%arg0: memref<3xf32, strided<[1], offset: 1>>, %arg1: index, %arg2: f32, %arg3: index, %arg4: index) {
  scf.for %arg5 = %arg1 to %arg4 step %arg3 {
    memref.store %arg2, %arg0[%arg3] : memref<3xf32, strided<[1], offset: 1>>
    scf.yield
  }
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: memref<3xf32, strided<[1], offset: 1>>, %arg1: index, %arg2: f32, %arg3: index, %arg4: index) {
// WRONG-NEXT: %0 = arith.subi %arg4, %arg1 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %1 = arith.subi %arg3, %c1 : index
// WRONG-NEXT: %2 = arith.addi %0, %1 : index
// WRONG-NEXT: %3 = arith.divui %2, %arg3 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %4 = arith.remsi %3, %c2 : index
// WRONG-NEXT: %5 = arith.subi %3, %4 : index
// WRONG-NEXT: %6 = arith.muli %5, %arg3 : index
// WRONG-NEXT: %7 = arith.addi %arg1, %6 : index
// WRONG-NEXT: %8 = arith.muli %arg3, %c2 : index
// WRONG-NEXT: scf.for %arg5 = %arg1 to %7 step %8 {
// WRONG-NEXT: memref.store %arg2, %arg0[%arg3] : memref<3xf32, strided<[1], offset: 1>>
// WRONG-NEXT: memref.store %arg2, %arg0[%arg3] : memref<3xf32, strided<[1], offset: 1>>
// WRONG-NEXT: }
// WRONG-NEXT: scf.for %arg5 = %7 to %arg4 step %arg3 {
// WRONG-NEXT: memref.store %arg2, %arg0[%arg3] : memref<3xf32, strided<[1], offset: 1>>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
