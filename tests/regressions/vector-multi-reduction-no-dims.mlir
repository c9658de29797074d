// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s
// symptom: wrong-value result 0, lane 0: expected 2, got 1
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
// input: dense<[1, 0]> : vector<2xi13>
// vscale: 2
func.func @main(%arg0: vector<2xi13>) -> vector<2xi13> {
  %0 = vector.multi_reduction <add>, %arg0, %arg0 [] : vector<2xi13> to vector<2xi13>
  return %0 : vector<2xi13>
}
