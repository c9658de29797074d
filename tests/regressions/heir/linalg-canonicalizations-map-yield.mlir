// RUN: heir-opt --pass-pipeline='builtin.module(linalg-canonicalizations)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0, got 0.0
// cause: mlir::heir::LinalgMapToElementwise
// bug: A map becomes the first op of its body, whatever the body yields.
// source: not searched
// pipeline: builtin.module(linalg-canonicalizations)
// reproduces: heir@2026.11.1
// input: dense<0.0> : tensor<1xf32>
// input: dense<0.0> : tensor<1xf32>
// input: 1.0 : f32
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: f32) -> tensor<1xf32> {
  %0 = linalg.map ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<1xf32>) (%arg3: f32, %arg4: f32) {
    %1 = math.absf %arg3 : f32
    linalg.yield %arg2 : f32
  }
  return %0 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: f32) -> tensor<1xf32> {
// WRONG-NEXT: %0 = math.absf %arg0 : tensor<1xf32>
// WRONG-NEXT: return %0 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
