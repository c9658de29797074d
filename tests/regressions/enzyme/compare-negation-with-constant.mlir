// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 11: expected false, got true
// cause: UnaryConstProp<mlir::stablehlo::NegOp, &mlir::stablehlo::negOp(mlir::stablehlo::Tensor const&, mlir::ShapedType)>
// bug: A negation is moved to the other side of a comparison, which is wrong for the least integer.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.16
// input: dense<[1, 6, 2147483646, 4096, 2147483646, -2147483648]> : tensor<6xi32>
// input: dense<0> : tensor<6xi32>
func.func @main(%arg0: tensor<6xi32>, %arg1: tensor<6xi32>) -> tensor<18xi1> {
  %0 = stablehlo.negate %arg1 : tensor<6xi32>
  %1 = stablehlo.negate %arg0 : tensor<6xi32>
  %2 = stablehlo.concatenate %0, %1, %0, dim = 0 : (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) -> tensor<18xi32>
  %3 = stablehlo.constant dense<1> : tensor<18xi32>
  %4 = stablehlo.compare LT, %3, %2 : (tensor<18xi32>, tensor<18xi32>) -> tensor<18xi1>
  return %4 : tensor<18xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<6xi32>
// WRONG-NEXT: %c = stablehlo.constant dense<-1> : tensor<18xi32>
// WRONG-NEXT: %0 = stablehlo.concatenate %arg1, %arg0, %arg1, dim = 0 {enzymexla.non_negative = [#enzymexla.guaranteed<NOTGUARANTEED>]} : (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) -> tensor<18xi32>
// WRONG-NEXT: %1 = stablehlo.compare GT, %c, %0 : (tensor<18xi32>, tensor<18xi32>) -> tensor<18xi1>
// WRONG-NEXT: return %1 : tensor<18xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
