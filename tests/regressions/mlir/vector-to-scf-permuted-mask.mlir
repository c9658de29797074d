// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-scf{lower-tensors=true})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in memref.load: an access out of bounds, at [1, 0, 0] in a memref<1x2xvector<2xi1>>
// cause: lowering_n_d::TransferOpConversion<mlir::vector::TransferReadOp>
// bug: A transposing transfer indexes its mask in the order of the vector, and so out of bounds.
// source: not searched
// pipeline: builtin.module(convert-vector-to-scf{lower-tensors=true})
// target: mlir@22
// reproduces: mlir@22
// input: dense<0> : tensor<2x2x2x2xindex>
// input: dense<true> : vector<1x2x2xi1>
// input: 0 : index
// input: 1 : index
// input: 0 : index
// input: 1 : index
// input: 0 : index
func.func @main(%arg0: tensor<2x2x2x2xindex>, %arg1: vector<1x2x2xi1>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> vector<2x1x2xindex> {
  %0 = vector.transfer_read %arg0[%arg5, %arg4, %arg3, %arg2], %arg6, %arg1 {in_bounds = [true, false, false], permutation_map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2)>} : tensor<2x2x2x2xindex>, vector<2x1x2xindex>
  return %0 : vector<2x1x2xindex>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0)[s0] -> (d0 + s0)>
// WRONG-NEXT: #map1 = affine_map<(d0, d1, d2, d3) -> (d2)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x2x2x2xindex>, %arg1: vector<1x2x2xi1>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> vector<2x1x2xindex> {
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %alloca = memref.alloca() : memref<vector<2x1x2xindex>>
// WRONG-NEXT: %alloca_0 = memref.alloca() : memref<vector<1x2x2xi1>>
// WRONG-NEXT: memref.store %arg1, %alloca_0[] : memref<vector<1x2x2xi1>>
// WRONG-NEXT: %0 = vector.type_cast %alloca : memref<vector<2x1x2xindex>> to memref<2xvector<1x2xindex>>
// WRONG-NEXT: %1 = vector.type_cast %alloca_0 : memref<vector<1x2x2xi1>> to memref<1xvector<2x2xi1>>
// WRONG-NEXT: scf.for %arg7 = %c0 to %c2 step %c1 {
// WRONG-NEXT: %3 = affine.apply #map(%arg7)[%arg4]
// WRONG-NEXT: %4 = vector.type_cast %0 : memref<2xvector<1x2xindex>> to memref<2x1xvector<2xindex>>
// WRONG-NEXT: %5 = vector.type_cast %1 : memref<1xvector<2x2xi1>> to memref<1x2xvector<2xi1>>
// WRONG-NEXT: scf.for %arg8 = %c0 to %c1 step %c1 {
// WRONG-NEXT: %6 = affine.apply #map(%arg8)[%arg5]
// WRONG-NEXT: %7 = arith.cmpi slt, %6, %c2 : index
// WRONG-NEXT: scf.if %7 {
// WRONG-NEXT: %8 = affine.apply #map(%arg8)[%arg5]
// WRONG-NEXT: %9 = memref.load %5[%arg7, %arg8] : memref<1x2xvector<2xi1>>
// WRONG-NEXT: %10 = vector.transfer_read %arg0[%8, %3, %arg3, %arg2], %arg6, %9 {permutation_map = #map1} : tensor<2x2x2x2xindex>, vector<2xindex>
// WRONG-NEXT: memref.store %10, %4[%arg7, %arg8] : memref<2x1xvector<2xindex>>
// WRONG-NEXT: } else {
// WRONG-NEXT: %8 = vector.broadcast %arg6 : index to vector<2xindex>
// WRONG-NEXT: memref.store %8, %4[%arg7, %arg8] : memref<2x1xvector<2xindex>>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %2 = memref.load %alloca[] : memref<vector<2x1x2xindex>>
// WRONG-NEXT: return %2 : vector<2x1x2xindex>
// WRONG-NEXT: }
// WRONG-NEXT: }
