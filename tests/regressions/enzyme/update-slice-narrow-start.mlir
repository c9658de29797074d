// RUN: python3 -c 'import sys, enzyme_ad; sys.path.append(enzyme_ad.__path__[0] + "/jax"); from enzyme_call import run_pass_pipeline as run; import ast, re, enzyme_call; [exec(ast.unparse(f), globals()) for f in ast.parse(open(sys.path[-1] + "/primitives.py").read()).body if getattr(f, "name", 0) == "optimization_passes"]; sys.argv[1] = re.sub("enzyme-jax-optimization-passes(?:{(.*?)})?", lambda m: optimization_passes(inline=False, **dict(o.split("=") for o in (m[1] or "").split())), sys.argv[1]); m = run([], open(sys.argv[2]).read(), sys.argv[1])[1]; print(m)' enzyme-jax-optimization-passes %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 0, got 1
// cause: DUSToI32
// exotic: an integer of an unusual width
// bug: A negative start of a narrow type is widened without its sign.
// source: not searched
// pipeline: builtin.module(enzyme-jax-optimization-passes)
// target: enzyme@0.0.16
// reproduces: enzyme@0.0.14 enzyme@0.0.15 enzyme@0.0.16
// input: dense<0> : tensor<1x1x1xi32>
// input: dense<1> : tensor<2x1x1xi32>
func.func @main(%arg0: tensor<1x1x1xi32>, %arg1: tensor<2x1x1xi32>) -> tensor<2x1x1xi32> {
  %0 = stablehlo.constant dense<-8> : tensor<i4>
  %1 = stablehlo.dynamic_update_slice %arg1, %arg0, %0, %0, %0 : (tensor<2x1x1xi32>, tensor<1x1x1xi32>, tensor<i4>, tensor<i4>, tensor<i4>) -> tensor<2x1x1xi32>
  return %1 : tensor<2x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func private @main(%arg0: tensor<1x1x1xi32>
// WRONG-NEXT: %c = stablehlo.constant dense<8> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.dynamic_update_slice %arg1, %arg0, %c, %c, %c : (tensor<2x1x1xi32>, tensor<1x1x1xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x1x1xi32>
// WRONG-NEXT: return %0 : tensor<2x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
