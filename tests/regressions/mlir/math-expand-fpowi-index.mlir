// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | FileCheck %s
// symptom: invalid-ir 'arith.sitofp' op operand #0 must be signless-fixed-width-integer-like, but got 'tensor<1xindex>'
// cause: math.fpowi nameless pattern
// bug: The expansion of fpowi converts an index exponent with sitofp, which is invalid.
// source: no report found
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xindex>) -> tensor<1xf32> {
  %0 = math.fpowi %arg0, %arg1 : tensor<1xf32>, tensor<1xindex>
  return %0 : tensor<1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
