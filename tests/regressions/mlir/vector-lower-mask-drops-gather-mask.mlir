// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(lower-vector-mask))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 0
// cause: MaskedGatherOpPattern
// bug: Lowering vector.mask drops the gather's own mask and pass-through value.
// source: https://github.com/llvm/llvm-project/issues/225244
// pipeline: builtin.module(func.func(lower-vector-mask))
// target: mlir@22
// reproduces: mlir@19 mlir@20 mlir@21 mlir@22
// input: dense<0> : tensor<1xi32>
// input: dense<true> : vector<1xi1>
// input: dense<false> : vector<1xi1>
// input: dense<1> : vector<1xi32>
// input: dense<0> : vector<1xi32>
// input: 0 : index
func.func @main(%arg0: tensor<1xi32>, %arg1: vector<1xi1>, %arg2: vector<1xi1>, %arg3: vector<1xi32>, %arg4: vector<1xi32>, %arg5: index) -> vector<1xi32> {
  %0 = vector.mask %arg1 {
    %1 = vector.gather %arg0[%arg5] [%arg4], %arg2, %arg3 : tensor<1xi32>, vector<1xi32>, vector<1xi1>, vector<1xi32> into vector<1xi32>
    vector.yield %1 : vector<1xi32>
  } : vector<1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi32>, %arg1: vector<1xi1>, %arg2: vector<1xi1>, %arg3: vector<1xi32>, %arg4: vector<1xi32>, %arg5: index) -> vector<1xi32> {
// WRONG-NEXT: %cst = arith.constant dense<0> : vector<1xi32>
// WRONG-NEXT: %0 = vector.gather %arg0[%arg5] [%arg4], %arg1, %cst : tensor<1xi32>, vector<1xi32>, vector<1xi1>, vector<1xi32> into vector<1xi32>
// WRONG-NEXT: return %0 : vector<1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
