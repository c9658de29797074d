// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8})' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1, got 253
// cause: NarrowElementwise
// bug: A signed op is narrowed to a width that its operands fit only as unsigned numbers.
// source: https://github.com/llvm/llvm-project/pull/189676
// pipeline: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8})
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
// input: dense<-3> : tensor<1xi8>
func.func @main(%arg0: tensor<1xi8>) -> tensor<1xindex> {
  %0 = arith.index_castui %arg0 : tensor<1xi8> to tensor<1xindex>
  %1 = arith.constant dense<1> : tensor<1xindex>
  %2 = arith.minsi %1, %0 : tensor<1xindex>
  return %2 : tensor<1xindex>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi8>) -> tensor<1xindex> {
// WRONG-NEXT: %cst = arith.constant dense<1> : tensor<1xi8>
// WRONG-NEXT: %0 = arith.index_castui %arg0 : tensor<1xi8> to tensor<1xindex>
// WRONG-NEXT: %1 = arith.index_castui %0 : tensor<1xindex> to tensor<1xi8>
// WRONG-NEXT: %2 = arith.minsi %1, %cst : tensor<1xi8>
// WRONG-NEXT: %3 = arith.index_castui %2 : tensor<1xi8> to tensor<1xindex>
// WRONG-NEXT: return %3 : tensor<1xindex>
// WRONG-NEXT: }
// WRONG-NEXT: }
