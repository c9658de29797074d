// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-llvm)' %s | FileCheck %s
// symptom: invalid-ir 'arith.mulf' op operand #0 must be floating-point-like, but got 'vector<1xindex>'
// cause: ContractionOpLowering
// bug: The lowering of contract multiplies index elements with mulf.
// source: no report found
// pipeline: builtin.module(convert-vector-to-llvm)
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: vector<1x1x1xindex>, %arg1: vector<1x1x1xindex>, %arg2: vector<1x1xindex>) -> vector<1x1xindex> {
  %0 = vector.contract {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3)>], iterator_types = ["parallel", "reduction", "reduction", "parallel"]} %arg0, %arg1, %arg2 : vector<1x1x1xindex>, vector<1x1x1xindex> into vector<1x1xindex>
  return %0 : vector<1x1xindex>
}

// It succeeds, and prints something:
// CHECK: {{.}}
