// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-math-algebraic-simplification))' %s | FileCheck %s
// symptom: invalid-ir type of return operand 0 ('f32') doesn't match function result type ('tensor<1xf32>') in function @main
// cause: PowIStrengthReduction<mlir::math::FPowIOp, mlir::arith::DivFOp, mlir::arith::MulFOp>
// bug: Simplifying a power of a tensor uses a scalar 1 in place of a tensor of ones.
// source: no report found
// pipeline: builtin.module(func.func(test-math-algebraic-simplification))
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@22
func.func @main(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %0 = arith.constant dense<0> : tensor<1xi32>
  %1 = math.fpowi %arg0, %0 : tensor<1xf32>, tensor<1xi32>
  return %1 : tensor<1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
