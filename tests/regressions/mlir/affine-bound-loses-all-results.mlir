// RUN: mlir-opt-22 --pass-pipeline='builtin.module(arith-emulate-wide-int)' %s | FileCheck %s
// symptom: invalid-ir 'affine.for' op expected upper bound map to have at least one result
// cause: mlir::affine::AffineForOp::fold
// bug: Simplifying a loop's bound inside a loop that never runs removes every result of its map.
// source: no report found
// pipeline: builtin.module(arith-emulate-wide-int)
// target: mlir@22
// reproduces: mlir@21 mlir@22
func.func @main() {
  affine.for %arg0 = 3 to 2 {
    affine.for %arg1 = max affine_map<(d0) -> ((d0 + d0), 0)>(%arg0) to min affine_map<(d0) -> (d0, 1)>(%arg0) step 2 {
      affine.yield
    }
    affine.yield
  }
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
