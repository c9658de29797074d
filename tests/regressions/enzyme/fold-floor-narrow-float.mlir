// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-hlo-opt %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0, got 0.0
// cause: UnaryConstProp<mlir::stablehlo::FloorOp, &mlir::stablehlo::floorOp(mlir::stablehlo::Tensor const&, mlir::ShapedType)>
// exotic: a float of an unusual width
// bug: Constant folding of floor gives 0 for 1.0 in a 6-bit float format.
// source: not searched
// pipeline: builtin.module(enzyme-hlo-opt)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
func.func @main() -> tensor<1xf6E2M3FN> {
  %0 = stablehlo.constant dense<1.0> : tensor<1xf6E2M3FN>
  %1 = stablehlo.floor %0 : tensor<1xf6E2M3FN>
  return %1 : tensor<1xf6E2M3FN>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main() -> tensor<1xf6E2M3FN> {
// WRONG-NEXT: %cst = stablehlo.constant dense<0.000000e+00> : tensor<1xf6E2M3FN>
// WRONG-NEXT: return %cst : tensor<1xf6E2M3FN>
// WRONG-NEXT: }
// WRONG-NEXT: }
