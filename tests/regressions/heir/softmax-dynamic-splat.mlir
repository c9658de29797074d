// RUN: heir-opt --pass-pipeline='builtin.module(softmax-to-cgf-softmax)' %s | FileCheck %s
// symptom: invalid-ir 'tensor.splat' op incorrect number of dynamic sizes, has 0, expected 1
// cause: mlir::heir::SoftmaxToCgfSoftmaxPattern
// bug: The expansion of a softmax of dynamic size builds a splat without that size.
// source: not searched
// pipeline: builtin.module(softmax-to-cgf-softmax)
// reproduces: heir@2026.11.1
func.func @main(%arg0: tensor<?xf32>) {
  %0 = "math_ext.softmax"(%arg0) : (tensor<?xf32>) -> tensor<?xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
